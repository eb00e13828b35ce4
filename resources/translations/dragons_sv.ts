<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv">
<context>
    <name>Account</name>
    <message>
        <source>Account</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Change your password, or log out</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If you log out, this computer forgets your login here. Your seats in begun games are kept.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Log out</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Change password</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every other computer will have to log in again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Change your password</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Present password</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>New password</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your password is changed</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Address</name>
    <message>
        <source>the address needs a computer's name or number, such as 192.168.1.20</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>“{typed}” is not a computer's name or number</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the port must be a number from 1 to 65535, not “{typed}”</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Afterwards</name>
    <message>
        <source>Charts</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Through whose eyes</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>With the fog lifted</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>As {name} saw it</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How every player fared, turn by turn</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The map in any turn, through anyone's eyes</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Back to the final standings (Esc)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This version of the game cannot read that turn.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No public news. Look through a player's eyes for theirs.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nothing of note happened.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Aim</name>
    <message>
        <source>Map to aim the spell on</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>{name} paused the game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} resumed the game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} set the countdown to {time}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} is now the host.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} lost the connection.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} is back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A caretaker now plays for {name}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The host gave the {colour} seat to {name}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} took the {colour} seat from its bot.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} was removed from the game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game was paused.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game goes on.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>untimed</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>one second</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} seconds</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>AreaCard</name>
    <message>
        <source>{n} more dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hidden from spectators until the end.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your dragons never saw this land.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Send a dragon to see what is there.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Seen now</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Last seen in {month} {year}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A free city</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your city</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Home of {wizard}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Held by {wizard}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Population {n}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Defence {defence}, tech {tech}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A Talisman part lies here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A part may be hidden here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No waking part is hidden here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} of {wizard}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} of {wizard}, in {month}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>To send a dragon</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Click it, on the map or below.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Click a city to conquer it, or open land to search it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A right click sends it at once; with Shift, it adds a waypoint.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>AreaScreen</name>
    <message>
        <source>Dragons here</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>None that you know of.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Open its cave</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>See the marked dragon, and change its orders.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Yours</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Seen {month} {year}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Carries a part</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>ArmsPicker</name>
    <message>
        <source>Colour and emblem</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Emblem</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{colour}, which {name} has</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>BattleField</name>
    <message>
        <source>The field of battle</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fled</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Slain</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Broken</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>BattleReport</name>
    <message>
        <source>The round before</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The next round</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show on the map</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The assault on {city}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A battle of dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{month} {year}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No blow fell</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Bonds</name>
    <message>
        <source>ally</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>truce ending</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>truce</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} ({bond})</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Breeds</name>
    <message>
        <source>Strong dragons hit hardest.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Armoured dragons shrug off blows.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Swift dragons fly farthest in a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keen dragons are the best at searching and spotting.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stealthy dragons slip past rivals unseen.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Search</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Search the encyclopedia</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Type a word. Up and Down turn the pages.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Articles</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nothing is written of that.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Back</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Back to the start (Esc)</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>ChangedServer</name>
    <message>
        <source>This server has changed</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server at {address} claims to be one that you know, but its fingerprint is different. Someone may be posing as it to learn your password. Nothing has been sent.

It was:
{old}

It is now:
{new}

Trust it only if the host made a new certificate, and reads you the same fingerprint.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Another server is at this address</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server at {address} is not the one that you met there before. Another friend may have that address today, or someone may be after your password. Nothing has been sent.

It was:
{old}

It is now:
{new}

Trust it only if you expect a new server, and its host reads you the same fingerprint.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Trust the new one</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stay away</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Charms</name>
    <message>
        <source>{spell}, this month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{spell}, {n} months</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>turns played</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Choose a player to bring their lines forward.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every player's figures in the turn on show</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Chat</name>
    <message>
        <source>to the team</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>(watching)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>to you</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>in private</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>to {name}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>ChatButton</name>
    <message>
        <source>Chat, one unread line (F8)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Chat, {n} unread lines (F8)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Chat (F8)</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>ChatDrawer</name>
    <message>
        <source>Close the chat (Esc)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Nobody has spoken yet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Choose who hears you</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Say something…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>What has been said</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who hears you</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>What you say. Enter sends it</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This may not have arrived.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Send (Enter)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>To everyone</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>To your team</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only to {name}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Choose who is to hear this.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>ChildServer</name>
    <message>
        <source>It ended with status {status}. {log}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Play solo</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You against the bots</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Learn to play</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A guided first game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play on a friend's computer</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Host with options: a password, closed registration, another port</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sound, motion, text size and language (Ctrl+,)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The sheet of keys (?)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Version {n}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your server is still running</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Friends join this computer</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Chronicle</name>
    <message>
        <source>Every blow, by round</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Round {round}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{striker} strikes {victim}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} is slain</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}’s defence is broken</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name} flees</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>CitiesScreen</name>
    <message>
        <source>City</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>People</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Defence</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tech</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Uprising</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tax</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Income</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Invested</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your Cities</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Restless</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mark those that may rebel</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mark a city</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{city} and {more} more</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>governor {n}%</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>CityPanel</name>
    <message>
        <source>Population</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Defence</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tech</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A free city</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your city</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Home of {wizard}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Held by {wizard}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n}%</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The people are content.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It cannot rebel while your dragon is here, but its anger cuts its taxes.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your home can rebel this month, and that would end your game. Bring a dragon!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Anger cuts its taxes. A home gives a month's warning before it can rebel.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That is its chance to rebel each month. Lower the tax, or send a dragon.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Uprising</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>CityRoll</name>
    <message>
        <source>Your cities</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{city}: {people} people pay {gold} gold at {tax}% tax. Uprising is {uprising}%.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>uprising {chance}%</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>calm</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>tax {tax}%</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Your guide</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Move the map to the place</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Go on to the next step</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fold the guide away, or open it</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Step {n} of {all}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Comforts</name>
    <message>
        <source>The standard settings are in use</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sound is off (Ctrl+M)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sound is on</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your settings could not be saved</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Concerns</name>
    <message>
        <source>The treasury runs dry this month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The treasury runs dry in {n} months</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nothing is left to cut. Take a city, or tax harder.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The cure: {cuts}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It helps, but is not enough, to: {cuts}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Save gold</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your home is unguarded</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A rival dragon is near. If home falls, you are out.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} rival dragons are near. If home falls, you are out.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only its walls defend it. If it falls, you are out.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Call {dragon} home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{city} may rebel</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} cities may rebel</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Uprising in {city} will be {chance}%.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Appoint a governor</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Appoint {n} governors</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Send {dragon} to guard</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon is idle</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} dragons are idle</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not needed on guard: {dragons}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Send to explore</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{gold} gold and {mana} mana a month go to no spell.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The research budget is wasted</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stop spending</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>CouncilScreen</name>
    <message>
        <source>The other players</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You rule alone.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The Council</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>In a team with {names}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>In no team</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One part</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} parts</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No part</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>Time left to plan. At zero your orders are sent as they stand.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>second</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>seconds</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>minutes</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>hours</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>days</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Decrees</name>
    <message>
        <source>Decrees</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tax</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A governor sets the tax</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Each month, the highest tax that leaves no uprising, even while you are away.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Invest in defence</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Invest in tech</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>gold a month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>people</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>uprising</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Defence fights attacking dragons. At {price} gold a point, it gains {points} a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tech raises income, defence and mana. At {price} gold a point, it gains {points} a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{gold} gold</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It can rise no further, so nothing is spent.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Brings {gold} gold. Uprising changes by {change} a month, with {unrest} from the vault.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Brings {gold} gold, but above {calm}% uprising grows: {change} a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Brings {gold} gold. Uprising grows only above {calm}%, and a low tax draws people.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n}%</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>No dragon is idle.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Welcome, wizard! Whoever holds all three parts of the Talisman wins, and your dragons do the work. Click one of them.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} attacks on arrival. Orders stand until you change them: press Ready.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cities pay the taxes that feed your dragons. Right-click {city} to conquer it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press Ready until your explorer sights a free city.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No free city is in sight. Give the dragon the mission Explore.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everyone plans at once, and then the month plays out. No clock runs here: press Ready.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every nest is full. Press Ready until an egg hatches.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You will need more dragons. Open Eggs.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only an egg in a nest hatches. Add one.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Open Eggs.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Drag the heat up. A hotter egg hatches sooner, but costs more and gives a weaker dragon.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A wizard needs spells. Open Research.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Study costs gold or mana every month. Give it some gold.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>What a spell does is secret until you have learnt it. Try {spell}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Drag the tax to {calm}%. Any higher, and the city grows angry and may rebel.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>To look at a city, first let go of the dragon (Esc).</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{city} is yours. Click it to set its tax.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press Ready until your spell is learnt.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have learnt a spell! Open Spells.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick a target and press Cast. It takes effect as the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Click the place where the spell is to fall.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It lacks mana or a target. Choose another spell, or wait a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The research budget is spent even with nothing to study. Open Research.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stop spending, or choose another spell.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every search gives a clue in the log, and shrinks the violet. {dragon} follows the clues alone: press Ready.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The parts wake one by one. Press Ready until the next one does.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rumours and clues say that a part lies in the violet. Right-click there to search.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A part is awake, but nobody knows where. Right-click open land to search for clues.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} has found a part, and whoever kills it takes the part. Send it home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} carries a part! Click it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Choose Store, and it leaves the part in your vault.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press Ready until {dragon} is home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Now for a second part. {hint}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keep your two parts, and the third tears free and comes to you. Press Ready to the end!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Good. Press Done.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have no dragon. Press Ready until an egg hatches.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Go back to the Map.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press Done to give these orders.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Click {dragon} to give it orders.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press Change mission to see all its orders.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>DraftScreen</name>
    <message>
        <source>Changes count as you leave, or the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Orders stand until you change them.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The bills cannot be paid: warm eggs will be lost.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Treasury after all bills: {gold} this month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Back to the map without these changes (Esc)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Give these orders and go back to the map (Enter)</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>DragonBar</name>
    <message>
        <source>Your dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Double-click opens its cave. Ctrl-click makes a group.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>DragonCard</name>
    <message>
        <source>Stealth</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Courage</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A stealthy dragon is harder to spot, but slower.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>At 0 it flees at its first wound. At 100 it fights to the death.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Change mission</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Choose its mission, see its waypoints, or rename it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fly home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fly home and stay there.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Areas a month and the chance of being spotted, on plains; the health at which it flees.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Click the map to plan a quest, or right-click to go at once. Shift+right-click adds a waypoint. Ctrl-click makes a group.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Clear the choice (Esc)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>and one more</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>and {n} more</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{stage}, {breed}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Weariness</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>DragonTopics</name>
    <message>
        <source>An egg's colour tells its breed. The figures are a hatchling's at a quality of 100%.

Strength deals damage and armour softens it. Perception finds parts and spots rivals; from {n} a dragon sees one area further.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Breeds</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon's maturity is its age in months, and {victory} more for each victory. Every 12 of it add {growth}% to its health and strength, up to {most}%.

Each month on land it heals {healing}% and sheds {rest} weariness; at home, {home_healing}% and {home_rest}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ages</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Choose a dragon and right-click its goal. It conquers a city, guards one of your own, searches open land, or hunts a rival dragon. Shift adds a waypoint.

Change mission opens all its orders.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Assault the city at the goal.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Look for a part, and follow its clues.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stay at the goal and fight intruders.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fly to unexplored land, choosing its own way.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Follow a rival dragon, and fight it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fly round its waypoints, again and again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fly home until healed, then resume.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Missions</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A battle begins when a dragon spots an enemy in its area, unless it is searching, resting or carrying a part.

In each round up to {front} dragons a side strike one enemy each, and all blows land together.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Blows</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Damage comes of strength, give or take {luck}%. An armour of {armour} halves it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Courage</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>At 0 a dragon flees at its first wound. At 100, or defending home, it fights to the death.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stealth</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stealth and cover lower the chance of being spotted. Full stealth costs {n}% of speed.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Weariness</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>An area flown adds {area}, a round fought {round}. At 100 a dragon is {slow}% slower and {weak}% weaker.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Assaults</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A city's defence fights beside its guards. It falls when that is spent and one attacker's side is left.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Battle</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Health {health} · strength {strength} · armour {armour} · speed {speed} · perception {perception} · stealth {stealth}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>From a maturity of {n}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Eats {away} gold a month, or {home} at home</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>DragonsScreen</name>
    <message>
        <source>Dragon</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Weary</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mission</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your Dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mark those with nothing to do</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Worn out</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mark the badly hurt and the weary</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mark a dragon</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} and {more} more</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick a goal on the map</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Then click or right-click the goal.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Send them to unexplored land.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Heal at home, then go on as before.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Guard home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fly home and stay there.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>More…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All their orders (Enter)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{stage}, {breed}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Drawer</name>
    <message>
        <source>Begun: it cannot be dropped now. Its effect is unknown until it is researched.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Takes {energy} energy. Its effect is unknown until it is researched.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This school has no spell of this level.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Level {level} opens at a skill of {skill} in this school.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sealed</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{spell}, level {level}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>EggChamber</name>
    <message>
        <source>Lower the hottest fires just enough to lose no egg.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The treasury runs dry in {month}, and an egg would be lost.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The treasury runs dry in {month}, and {n} eggs would be lost.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Less heat is not enough: raise taxes, spend less, or send dragons out, where they eat less.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>When a month's bills cannot be paid, every fire goes out.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lower to a safe heat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every nest is taken. Wait for an egg to hatch.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Encyclopedia</name>
    <message>
        <source>Encyclopedia</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A host who enters this code gets the same land again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every player’s gold, cities, dragons and magic, month by month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The whole game again, through anyone’s eyes or with the fog lifted</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Look around</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Leave the game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Map code</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Final standings</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Victory</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Defeat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game is over</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No realm is left standing, and nobody wins.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The Talisman is whole again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every rival realm has fallen.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The best score has decided the game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The last month is over, and the best score decides.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You win after one month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You win after {n} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You share the victory with {names} in month {month}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{names} wins in month {month}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{names} share the victory in month {month}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Entrance</name>
    <message>
        <source>Wizard</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Waking the dragons…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Starting your server…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This is not the server that you knew, so nothing was sent to it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Connecting to {server}…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game could not start.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>EstatePage</name>
    <message>
        <source>Gold</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Eggs</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cities</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mana</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mana recovery</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>City share</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Dragon share</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tech in your cities raises it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your share of the cities that you know of.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your share of the dragons that you know of.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>who has no realm</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>whose realm has fallen</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>who rules from {city}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{mana} of {most}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{change} a month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{share}%</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Score {score} of {goal}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Score {score}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A part scores {part}, a city {city}, a dragon {dragon} and a spell {spell}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Month {month} of {limit}. After the last, the best score wins.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Month {month}. There is no month limit.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Fallen</name>
    <message>
        <source>The seat to take over</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take over</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Leave the game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You are watching</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your realm has fallen</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Unless the host has allowed more, you see only what all players are told.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You may watch to the end.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game goes on. You may take over a bot’s realm, and play on.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You may watch to the end. No bot is left to take over.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot read {path}: {cause}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the file {path} is damaged; delete it to start afresh</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>cannot write {path}: {cause}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the settings file was damaged, and is kept as {path}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{path} belongs to a newer version of the game</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Frame</name>
    <message>
        <source>Waiting…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You are ready. Press again to go on planning (Ctrl+Enter)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Say that you have finished planning (Ctrl+Enter)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The whole log (F9)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The host's controls: pause (F7), countdown and seats</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game is saved as you play. If you leave, your seat is kept and your orders stand, and you can come back from the list of games.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Leave the game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Freeze</name>
    <message>
        <source>Time is up. Your orders are on their way…</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>GameQuestions</name>
    <message>
        <source>A new game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>None: anyone may join</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You play on from where the bot stands. You can do this once in a game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take a bot's seat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Seat {n}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Seat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take it</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>“{name}” will be gone for everyone, and cannot be brought back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Delete this game?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That did not work</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The host removed you from “{name}”.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>“{name}” was closed.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Back at the list</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ask its host for the password.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This game is locked</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Whoever brought this game to the server has a code for each player.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Claim your seat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Go in</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>Needs a password</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take a seat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Claim a seat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Delete this game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Follow this game without playing</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play on from where one of the bots stands</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This game came from another server. Your code gives you your seat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Needs a newer version</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One open seat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} open seats</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Under way</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Saved at turn {n}, {when}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Finished {when}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>today at {time}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>yesterday at {time}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>on {date} at {time}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>HH:mm</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Look back</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Turn {n}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Your solo games</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Games on {server}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Every game is saved as you play.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You are logged in as {name}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No games yet.
Press New game, or wait here until a friend opens one.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Back to the start</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Choose seats, bots and options for a new game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>d MMMM, HH:mm</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Begun {when}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{name}'s game</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Gifts</name>
    <message>
        <source>Gold to give</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Give gold</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>What you can give</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have nothing else to give.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Give</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This month’s gifts</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>None yet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It is paid as the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A cold egg, a dragon with no part, or a city that is not your home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A gift can be taken back until the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Leaving as the month ends</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gifts for {wizard}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{gold} gold</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>To {wizard}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The last in the rack</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One of {n} in the rack</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{breed} egg</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Population {n}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>From the rack</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Grimoire</name>
    <message>
        <source>Grimoire</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Known spells</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Its pages are still blank.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One spell known</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} spells known</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} mana</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{rank} · too little mana</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Handback</name>
    <message>
        <source>A caretaker played your seat for one turn.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A caretaker played your seat for {n} turns.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It is yours again: look over the orders that it left.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nothing of note happened meanwhile.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Welcome back</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Gold</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mana</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Eggs</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cities</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Year {year}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Month {month} of {limit}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Month {month}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{change} a month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Taxes bring {taxes} gold this month, and the bills come to {bills}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This month’s casts take {cast} of your {mana} mana.
You recover {recovery} a month, and research asks for {research}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>1 in a nest</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} in nests</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only an egg in a nest can hatch.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{count} at home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon at home heals faster, but eats far more.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{count} restless</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>all calm</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A restless city may rebel, unless a dragon of yours is in it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Talisman {held} of {all}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Last month!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} months left</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hold all three parts to win.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Heraldry</name>
    <message>
        <source>Azure</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Amber</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rose</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sable</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ivory</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pine</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Indigo</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Teal</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lime</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Violet</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sky</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Umber</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Emerald</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Magenta</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Slate</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lemon</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Navy</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mint</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Copper</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lilac</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Olive</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Plum</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cyan</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Moss</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Silver</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cobalt</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Peach</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Petrol</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Heather</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sage</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ochre</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lily</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sun</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Crescent</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cross</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tower</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Star</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Oak</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Crown</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bell</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Chevron</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Trefoil</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lozenge</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lightning</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Chalice</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Holdings</name>
    <message>
        <source>Mark:</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Shift or Ctrl marks several. Click a heading, or press Left or Right, to sort.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mark every row (Ctrl+A)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>HostCard</name>
    <message>
        <source>Host with options</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A password here is the server's: every guest must give it. These options are kept for next time.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Friends must give it to log in or register</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>any free one</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Change it if another program uses this one</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>New players may register</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Without it, only those who have an account here can log in</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Start your server with these options</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>HostControls</name>
    <message>
        <source>The host's controls</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stop the game for everyone, or let it go on (F7)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everyone is told of the new countdown</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nobody is away</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nobody is watching</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The absent player whose seat is given</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The spectator who gets it</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Give</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The absent player loses the seat for good</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The newcomer presses Watch in the list of games first. Everyone is told.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Give an absent player's seat away</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{newcomer} will play on in the place of {absent}, who cannot take the seat back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Give the seat away?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Give it</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take cities</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Click a dragon, then right-click a free city. Cities pay the taxes that feed it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hatch eggs</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fill the nests under Eggs. More heat is faster, but dearer, and hatches weaker.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Learn spells</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Choose a spell and a budget under Research. Once learnt, cast it under Spells.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hunt the parts</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>When a part wakes, send dragons to open land. Their clues shade your map.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>To the game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Encyclopedia (F12)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hold all three parts of the Talisman to win. Lose your home city, and you are out.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everyone plans at once, and orders stand until changed. Press Ready when done.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The Realm screen opens this card again.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Copy the address, to send it to a friend</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>  or  </source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No network. Only this computer can join, at</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Friends press Join, and pick you or type</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>JoinCard</name>
    <message>
        <source>In Windows Security, under Firewall, allow Python on private networks, and set this network's profile to Private. The host must do the same.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>In System Settings, under Privacy &amp; Security, Local Network, allow the app that started the game, such as Terminal. The host's firewall must allow incoming connections.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Let mDNS through the firewall, here and at the host:
    sudo ufw allow 5353/udp
    sudo firewall-cmd --add-service=mdns</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Join a friend</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>as on the host's screen</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A computer's name or number, with or without a port</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Connect to this address</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If your friend's does not appear: be on the same network, not a guest Wi-Fi or a VPN.

{system}

Or type the address that the host's screen shows.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Looking for servers nearby…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Looking for servers is turned off.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Type the address that the host's screen shows.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>What happened</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Whole log</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The report before</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The report after</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A name, place or date</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One turn's news, losses first (Ctrl+R)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Search and filter the log (Ctrl+F)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Search the log</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The kind of news to show</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nothing in the log matches.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nothing of note happened.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>Talisman leads</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Violet: your clues point here. A small cross: no waking part lies here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ally</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Truce</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Months ago</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How many months ago a city or dragon was last seen.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Seen now</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Remembered</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Unexplored</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>KeySheet</name>
    <message>
        <source>Keys</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next control; with Shift, back</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Press or choose</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close, or go back</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This sheet</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Anywhere</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The screens</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The host's pause</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The whole log</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Search the log</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>In a game</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next idle dragon</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Table of dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Table of cities</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The month's report</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Point at an area</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Choose it, as a click does</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>As a right click</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Go to your home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next dragon</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next rival dragon, next city</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Open the area</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Choose all dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your realm</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>On the map</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Land</name>
    <message>
        <source>Seen now</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Last seen in {month} {year}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Never seen</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A part of the Talisman lies here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Send a dragon to see what is there.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Dragons fly over water, but none can rest on it. No part is hidden in it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Its cover takes {n}% off the chance of being spotted.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It gives no cover.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Flying in costs {flight} speed. {cover} A search finds a part that lies here about {search}% of the time.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>LedgerTable</name>
    <message>
        <source>In the treasury</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Taxes</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Dragon food</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Egg heat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>City investment</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Research</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gifts and purchases</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gold left</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bills unpaid</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Last month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{month} forecast</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Likeness</name>
    <message>
        <source>one month old</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} months old</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>one victory</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} victories</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Unfed! A dragon deserts after {months} hungry months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Eats {away} gold a month, or {home} at home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Carries a part of the Talisman</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Carries {n} parts of the Talisman</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It heals on land, and fastest at home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Weariness</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A weary dragon is slower and weaker.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How hard it strikes.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Armour</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Softens every blow that it takes.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How far it flies in a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Perception</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Helps it to spot dragons and to find parts.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>LobbyPage</name>
    <message>
        <source>Changed by the host: {options}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How many play, bots included</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Number of seats</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Give up your place here</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Begin the game for everyone</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tell the host whether you are ready</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take a seat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play in this game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Seats</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Waiting…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Waiting for {host} to start the game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A bot will take the open seat.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bots will take the {n} open seats.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One player is not ready.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} players are not ready.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everyone is ready.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Their seat will be open again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>See the report.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{rivals} fought over {city},* which lay undefended.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon}’s flight</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{ours} won a battle* against {rivals}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{ours} fought {rivals} to a standstill.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{ours} lost a battle* against {rivals}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{city} beat off an assault* by {rivals}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{city} is holding out against {rivals}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*The defence of {city} was broken* by {rivals}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*You won the battle* for {city}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The battle for {city} is not yet decided.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*You lost the battle* for {city}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*A visitor offers an egg* ({breed}) for {gold} gold, until the end of {month}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*A new egg* ({breed}) lies in your rack, bought for {gold} gold.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} has received your gift: {gift}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{wizard} has sent you a gift:* {gift}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} gold</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>an egg</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{wizard} offers you a truce.* Answer in the Council.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*Your truce with {wizard} has begun.*</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your truce with {wizard} holds for *one last month.*</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{wizard} is ending your truce.* It holds for one last month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*Your truce with {wizard} is over.*</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*An egg has hatched:* {dragon} ({breed}, {quality}%) awaits your orders.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{dragon} is starving,* and will desert unless fed this month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{dragon} went unfed,* and will desert after {n} more such months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{dragon} has deserted you* for want of food.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} has arrived, and stands guard.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} now stands guard at {city}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} found only water at the goal, and makes for the shore.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} has grown *old and mighty.*</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} is now *an elder,* famous and feared.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} is now *fully grown.*</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{dragon} fled the battle,* and is flying home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{dragon} has been slain.*</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{dragon} has been slain* by the forces of {wizard}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{dragon} lives again,* and has risen at your home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{dragon} is in your thrall,* and has forsaken {wizard}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{dragon} has been enthralled,* and now serves {wizard}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} is rested and whole, and takes up its mission.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*A storm has stopped {dragon}* for the month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{dragon} has no quarry left to hunt,* and stands guard.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*The Talisman’s {part} has woken.* Send dragons to search for it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} searched in vain: no part is awake and hidden.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} searched: no part lies within one area.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} searched: no part lies within {n} areas.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} senses *the {part} in this very area,* and searches on.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} senses *the {part} close by.*</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} senses *the {part} to the {toward},* within {n} areas.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} senses *the {part}* within {n} areas.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The dowsing rod pulls *to the {toward},* toward the {part}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your magic has found *the {part}.* Click here to see where.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A rumour in {city} tells of *the {part}.* Your map shows the region.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*The {part} has been dropped,* and lies there for the taking.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*You have found the {part}* of the Talisman!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*You have picked up the {part}* of the Talisman!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*You have seized the {part}* of the Talisman!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*The {part} has torn free,* and come to you!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} has found *the {part}* of the Talisman.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} has picked up *the {part}* of the Talisman.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} has seized *the {part}* of the Talisman.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*The {part} has torn free,* and gone to {wizard}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} left *the {part}* in your vault, where it stirs unrest.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} took *the {part}* from your vault.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*The {part} has slipped away* and lies hidden anew. The hunt is on!</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*The {part} slips away this month,* unless a part changes hands.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*Three rivals hold a part each.* In {n} months the {part}, held longest, will slip away.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*You hold two parts.* Keep them this month, and the third is yours.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*You hold two parts.* Keep them {n} months, and the third is yours.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{wizard} holds two parts,* and gains the third as this month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{wizard} holds two parts,* and gains the third in {n} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>first part</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>second part</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>third part</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>part</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>north</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>north-east</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>east</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>south-east</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>south</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>south-west</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>west</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>north-west</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*You have learnt {spell}.* It is ready to cast.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*Nothing is left to study,* but research is still paid. Stop its budget.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*Research wasted {gold} gold and {mana} mana.* Choose a spell to study.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*Research wasted {mana} mana.* Choose a spell to study.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*Research wasted {gold} gold.* Choose a spell to study.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{spell}* took effect on {target}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{spell}* took effect.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{spell}* took effect at {target}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{spell}* took effect beside {target}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{spell}* took effect {n} areas from {target}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your {spell} has *drawn {mana} mana* from {city}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A rival’s {spell} has *drained {mana} mana* from {city}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{spell} fizzled,* for its target was gone. You get {mana} mana back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*A rival has cast {spell}* on {target}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*A rival has cast {spell}* against you.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*A rival has drained {mana} mana* from you.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*You have drawn {mana} mana* from {wizard}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>one city</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} cities</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>one dragon</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>one egg</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} eggs</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*The ledger of {wizard} lies open:* {holdings}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} has *{gold} gold* and *{mana} mana.*</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} took {taxes} in taxes, and had bills of {bills}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} knows {spells}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} knows no spell.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The vault of {wizard} holds *the {parts}.*</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You hand the egg back, and keep your gold.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You withdrew your gift to {wizard}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{subject}: {reason}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You buy *an egg* ({breed}) for {gold} gold. It comes as the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You give *{gift}* to {wizard}, as the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You *accept the truce* that {wizard} offers.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You *keep your truce* with {wizard}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You *give notice* to end your truce with {wizard}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You *offer a truce* to {wizard}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You no longer seek a truce with {wizard}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You cast *{spell}* on {target}. It takes effect as the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You cast *{spell}*. It takes effect as the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You withdrew *{spell}*, and keep its {mana} mana.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You rule from {city}. Gather the three parts of *the Talisman* to win.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*The treasury ran dry,* {gold} gold short of the bills.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*The treasury ran dry,* {gold} gold short. An egg went cold and is lost.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*The treasury ran dry,* {gold} gold short. {n} eggs went cold and are lost.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*You cannot pay this month’s bills.* Spend less: any warm egg would be lost.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*The treasury will run dry in {n} months.* Spend less, or tax more.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{city} is a home, safe through month {month}. Your dragons wait there.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{city} is yours.* Its people are angry: guard it, or tax it lightly.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*You have taken {city}* from {wizard}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{city} has fallen* to {wizard}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*{city} has rebelled,* and is a free city.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*Your home may rebel ({chance}%).* Keep a dragon in {city}, and cut its tax.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Settlers have founded the free city of {city}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*Your realm has fallen.* {cause}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>*You have overthrown {wizard},* who is out of the game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} has neither eggs nor dragons, and is out of the game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} is out of the game, overthrown by {victor}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} is out of the game, overthrown by rebels at home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have neither eggs nor dragons left.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your home city rose against you.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{victor} has taken your home city.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragons} have arrived, and stand guard.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragons} are rested and whole, and take up their missions.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragons} searched in vain: no part is awake and hidden.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragons} searched, and sensed no part nearby.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>LogDialog</name>
    <message>
        <source>Close</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Log, newest first</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>LoginCard</name>
    <message>
        <source>the server's password</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Remember me</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Come straight in next time. Your password is not stored, and logging out undoes it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server's password</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This server takes no new players. Log in with your account.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick a name and a password for this server.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Log in, or register if you have no account here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Welcome to {server}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fingerprint {n}…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You will be warned if this server's fingerprint ever changes:
{n}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Register</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Log in</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Make a new account on this server</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Use an account that you have</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Lore</name>
    <message>
        <source>its last month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} months left</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>MagicTopics</name>
    <message>
        <source>Research turns a monthly budget into energy: 1 for a gold, {energy} for a mana. It is shared by the chosen spells, and spent even if there are none. A spell once begun cannot be dropped.

You recover {recovery} mana a month, and 1 more for every {tech} tech, up to {most}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Level {level}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Takes {energy} energy. Opens once {skill} is spent in its school.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Magic</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Its effect is secret until you have researched it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sealed until your skill is {skill}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your skill in this school is {skill}. Research its spells to raise it, and higher ones are revealed.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Spells: {school}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{mana} mana · range {range}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{mana} mana</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>Arrives this month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Arrives in {month}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Arrives in {month} {year}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rest, then {mission}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Patrol {n} places</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hunt {dragon}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{mission} {city}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{mission}: {terrain}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Finds its own way</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>On its round</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>On the scent</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>At the walls</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>At home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>On station</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>MapPicture</name>
    <message>
        <source>Here be dragons</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Map</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Arrows move the cursor. N: your next dragon. R: next rival. C: next city. A: open the area.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Overview of the map</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have seen no rival dragons.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Show your home (Home)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Choose a dragon first, then right-click its goal.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon can have at most {n} waypoints.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Your realm</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It needs no target</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{breed} · slain</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{mission} · health {health}/{full} · weary {weary}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pays {gold} · defence {defence}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{breed} egg, nest {nest}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hatches this month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hatches in about {n} months</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{dragon} to {place}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} · {n} people</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One area from home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} areas from home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cast</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Has it now</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Gold</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cities</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Magic studied</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>MoneyBar</name>
    <message>
        <source>Taxes</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Food</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Heat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Research, and investment in cities.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Runs dry in {month}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>and {gold} once</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Muster</name>
    <message>
        <source>Send a dragon</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your dragons, nearest first</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Plan the marked dragon's quest to this area.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>one area away</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} areas away</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>here</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Quest: {mission}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Type a new name. It is taken as the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>NestCard</name>
    <message>
        <source>Nest {n}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Warming an egg costs {low} to {high} gold a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No egg is left in the rack.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{breed} egg</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n}% grown</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gentle</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Warm</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hot</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Searing</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>~{n}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>month
to hatch</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>months
to hatch</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n}%</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Add an egg</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Takes the breed that you have most of. To choose, click an egg in the rack.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Empty nest</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Put the egg back in the rack</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Heat of nest {n}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A hotter egg hatches sooner, but costs more and gives a weaker dragon.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>gold
a month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>expected
quality</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The dragon's health and strength for life, against the usual for its breed.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>OddsPlate</name>
    <message>
        <source>Only those who arrive in the same month count. Unseen dragons and spells do not.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hopeless: under 5%</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>By old news: {chance}% to win</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{chance}%, but rivals are near</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Near certain: over {chance}%</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Good odds: {chance}% to win</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A gamble: {chance}% to win</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Poor odds: {chance}% to win</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>1 of {sent} arrives alone · {slain} may die</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} of {sent} arrive together · {slain} may die</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It will likely die</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It will likely survive</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>About {slain} of {n} will die</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All {n} will likely survive</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Against one dragon.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Against {n} dragons.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Against the walls alone.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One nearby may step in.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} nearby may step in.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Seen a month ago.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Seen {n} months ago.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>OptionForm</name>
    <message>
        <source>The host has changed this from the usual</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Seconds a turn</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How long everyone has to plan each turn.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Untimed</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>End the turn when all are ready</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nobody waits for the countdown. An untimed game always does this.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Turns before a caretaker</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A bot minds the seat of a player who has missed this many.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Watchers see everything</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Otherwise they see only what is public, or what their team sees.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Players may take over a bot</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A latecomer, or someone who is out, may take a bot's seat, once.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>conqueror</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>seeker</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>mage</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>builder</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Talisman</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hatch dragons, tax cities, research spells, and be first to hold all three parts.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Quick</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Half-minute months, and over in half an hour at most.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A minute a month, for about an hour.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Epic</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two minutes a month, a long peace, and no limit.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Map width</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Areas from west to east. Automatic gives about 130 a player.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Map height</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Areas from north to south.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Map code</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play on the land of an earlier game, at its size. The parts are hidden anew.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Month limit</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>After this many months the best score wins.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Winning score</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game ends once someone has this score. A part counts most.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Months of peace at home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>For this long no rival can assault a home city or cast on it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Open grimoire</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Everyone can read what a spell does before researching it.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Orders</name>
    <message>
        <source>A plan has no such part.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You own nothing with that id.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There are only four nests.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That goal is off the map.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>After its rest a dragon needs some other mission.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A patrol needs a waypoint besides its goal.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You know of no such rival dragon to hunt.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No dragon can rest on water. Choose a goal on land.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You know of no free or rival city to conquer there.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No city can use that much investment in a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A name must be visible text on one line.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>An egg that has been warmed must stay in its nest.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That egg is not in your rack.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That budget is more than a laboratory can use in a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That spell is not open to your research.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A spell can be chosen only once.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A spell once begun cannot be dropped.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have not researched that spell.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That is not a valid target for the spell.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There is no part for that spell to find just now.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A spell takes effect on one target only once a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have too little mana left for that spell.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No visitor offers that egg.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have too little gold left for that.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A gift must go to another player who is still in the game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A gift is some gold, or else one egg, dragon or city.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can give only a cold egg, a dragon with no part, or a city that is not your home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A truce can be offered once, to a rival who is still in the game.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>OrdersPanel</name>
    <message>
        <source>Assault the city at the goal. It falls when its defence is spent.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Look for a part of the Talisman, and follow its clues near the goal.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stay at the goal and fight intruders. A guarded city never rebels.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fly to unexplored land, month after month, choosing its own way.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Follow a rival dragon from sighting to sighting, and fight it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fly round its waypoints and its goal, again and again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fly home until healed and rested, then take up its mission again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Carry</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It keeps any part that it finds. Its killer would take it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Store</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>At home it leaves its parts in the vault. They stir unrest.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fetch</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>At home it takes whatever the vault holds.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mission</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mission for {n} dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Talisman: one part in the vault</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Talisman: {n} parts in the vault</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Parts of the Talisman</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Outage</name>
    <message>
        <source>Every game is saved. You will be back in when it starts again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server has stopped</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Start it</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Go on planning: your changes are sent when you are back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You will be back in as soon as the server can be reached.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your server could not start again</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>The first part</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The second part</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The third part</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Asleep until about month {month}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hidden; your map shows a lead</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Awake and hidden: search for it</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Lying where it was dropped</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Held by {wizard}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Yours, carried by {dragon}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Yours, in the vault</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keep both parts this month, and the third comes to you.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keep both parts for {n} more months, and the third comes to you.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} holds two parts, and gains the third as this month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard} holds two parts, and gains the third in {n} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wizard}’s team</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>PasswordField</name>
    <message>
        <source>Show the password</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>PastMap</name>
    <message>
        <source>The map as it was</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Overview of the map</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>PauseNote</name>
    <message>
        <source>Resume</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Let the game go on (F7)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Paused by the host</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Paused: half the players have dropped</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Paused where it was saved</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Paused: no player is here</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Paused by an error on the server</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not here: {names}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can go on planning meanwhile.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It goes on when {host} resumes it.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Portrait</name>
    <message>
        <source>Portrait of a dragon: {breed}, {stage}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Projects</name>
    <message>
        <source>Spells being researched</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pick a spell from the cabinet. You learn what it does only once it is researched, and the work opens the next level of its school.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The grimoire lies open: point at a drawer to read what its spell does, and pick one.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You know every spell in the cabinet.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>QuestScreen</name>
    <message>
        <source>Dragons in the group</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The cave is empty</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This dragon is no longer with you. The log tells what became of it.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Rack</name>
    <message>
        <source>The egg rack</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No egg is left</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One cold egg: click to warm it</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} cold eggs: click to warm one</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One egg waits for a free nest</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} eggs wait for a free nest</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Warnings (Ctrl+W)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Table of cities (Ctrl+T)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Table of dragons (Ctrl+D)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Next idle dragon (Ctrl+I)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Redo (Ctrl+Shift+Z)</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>RealmScreen</name>
    <message>
        <source>The Ledger</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your Cities</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The Talisman</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game in brief</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rivals</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>RealmTopics</name>
    <message>
        <source>Cities pay for everything. Income grows with population, tax and tech, and falls with uprising.

Click one of yours to set its tax and investments. Lose your home city, and you are out.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tax</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Above {calm}% uprising grows, and below it falls. Under {growth}% the population grows, up to {most}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Uprising</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The chance each month that the city rebels and goes free. It never does while your dragon is there, and a home gives a month's warning.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Defence</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{gold} gold a point, up to {most}. Every {people} people keep up a point by themselves.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tech</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{gold} gold a point. It raises income, defence and mana recovery.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Conquest</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A taken city loses {loss}% of its people, and starts at an uprising of {uprising}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cities</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You begin with {gold} gold. Taxes come in each month, and food, heat, investment and research go out. The Realm screen has the ledger and the forecast.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Food</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon at home eats {n} times as much.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>An empty treasury</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If the bills cannot be paid, every egg in a nest is lost. Food is paid first, and the rest is cut back.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hunger</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>An unfed dragon gains {weariness} weariness a month, and deserts after {n} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Money</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You begin with {eggs} eggs, and have four nests. More heat is faster, but dearer, and hatches a weaker dragon.

Visitors sell more eggs for {low} to {high} gold. An offer stands for {months} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Eggs</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{gold} gold a month · {months} months · quality {quality}%</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Heat {n}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>No computer called {host} was found. Check the spelling.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No server is running at {host}, port {port}. Check the address on the host's screen.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The network cannot reach {host}: {detail}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No answer came from {host}, port {port}. Check the address, and the host's firewall.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No secure connection could be made to {host}: {detail}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server at {host} is not the one that was expected, so nothing was sent to it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server at {host} turned this program away. {detail}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server at {host} sent something that cannot be read. {detail}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server at {host} closed the connection, or was stopped.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server has saved every game and stopped.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server ended the connection. {detail}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You are banned from this server.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You logged in from another window or computer.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server's operator has disconnected you.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>There is no account called “{name}” here.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The name “{name}” is taken. If it is yours, press Log in.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Wrong password for “{name}”.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A password needs from 1 to {longest} characters.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This server no longer remembers you. Log in again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That is not the server's password. Ask the host.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This server takes no new players. Ask the host.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That game is no longer there.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That is not the game's password. Ask its host.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That game has no open seat.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only the game's host can do that.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No seat of that game waits for this code.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Show {n} more like this</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>ReportButton</name>
    <message>
        <source>The report has one more line (Ctrl+R)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The report has {n} more lines (Ctrl+R)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The report (Ctrl+R)</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>ResearchScreen</name>
    <message>
        <source>Change the monthly budget.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mana</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Monthly budget</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>On the bench</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Spells chosen</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Energy for each</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The treasury cannot pay this month's bills. Any warm eggs will be lost.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A gold is one energy. After all bills the treasury changes by {gold} a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Only {pool} mana is left to spend this month. You recover {recovery} a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A mana is {energy} energy. You have {pool}, and recover {recovery} a month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your budget is being spent on nothing.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It is paid every month, even with no spell chosen. Choose one, or stop it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stop spending</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nothing will be learnt without a budget.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your chosen spell needs gold or mana every month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your {n} chosen spells need gold or mana every month.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Spend {gold} gold a month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You know {spell} already. Cast it from the Spells screen.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>RivalRoll</name>
    <message>
        <source>Rivals</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>out since month {month}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>holds one part</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>holds {n} parts</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>no city known</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>one city known</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} cities known</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Players</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>host</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Route</name>
    <message>
        <source>Fly home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Make home the goal. Dragons heal and rest fastest there.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Now: {place}, one area from its goal</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Now: {place}, {n} areas from its goal</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Now: {place}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Once it is healed and rested at home, it goes back to: {task}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It flies to where its quarry was last seen. If the trail is lost, it stands guard.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It picks unexplored land for itself, so the way shown may change.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Shift+right-click the map, or press Shift+Space there, to add to its round.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No home can be assaulted in the first {months} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Each round it would deal about {dealt} to a defence of {defence} and take about {taken}, or more if dragons guard the city.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That land is unexplored, so the way may take longer.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No hidden part is awake now, and a sleeping part cannot be found or sensed.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If a part lies there, each search finds it {chance}% of the time. It always gives a true clue.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Each month there it heals {health}% and sheds {rest} weariness.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>The team of seat {n}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Seats with the same number are allies.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Who plays seat {n}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Idle bots give no orders, random ones any, and the others play to win.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{colour}, {emblem}. Click to change</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{colour}, {emblem}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>you</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>host</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>away</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Not ready</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Remove {name} from this game</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>ServerRow</name>
    <message>
        <source>and one more game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>and {n} more games</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No games yet</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>one open seat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} open seats</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>full</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>paused</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>finished</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>under way</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play no sounds</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nothing glides, waves or flies: things show where they end up</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Reduced motion</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Large</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Largest</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Text size and language change the next time you start the game. Small type grows, and so does the whole window, as far as your screen has room.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The last seconds, a new turn, battles and chat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Sort by: {column}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Idle bot</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Random bot</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Easy bot</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Normal bot</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hard bot</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{level} bot</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{bot}, {style}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Team {n}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Open seat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Watching: {names}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Shield</name>
    <message>
        <source>{colour} shield, {emblem}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Shields</name>
    <message>
        <source>still planning</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>away</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>away, with a caretaker</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>ready</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>out of the game</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>not yet claimed</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>away for a turn</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>away for {n} turns</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Sidelines</name>
    <message>
        <source>You are watching.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You are out, and watching.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Final standings</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>What now?</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Signs</name>
    <message>
        <source>{spell}, last month</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Sitting</name>
    <message>
        <source>The game is paused.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>An order for {subject} was dropped.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>An order was dropped.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Its turn had ended, so it was not carried out. Give the order again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your last change came too late.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your orders were not saved.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Its turn ended while the connection was lost. Check your orders.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your last change may not have arrived.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>the end</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>paused</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>untimed</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The turn ends when everyone is ready.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That did not work.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Spells</name>
    <message>
        <source>Kindle</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>An egg in a nest gains a month, at no loss to the dragon inside.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>White Breath</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon hits {power}% harder for {months} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Wildfire</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rival dragons in forest within {radius} areas lose {power}% of their health, and cannot hide for {months} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fireball</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A rival dragon in sight loses {power}% of its full health, but lives.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Firestorm</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A rival city loses {power}% of its defence, and some of its people.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Phoenix</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If a dragon is slain within {months} months, it rises whole at home. It leaves its parts behind.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tailwind</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon flies {power}% faster for {months} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Headwind</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A rival dragon in sight flies {power}% slower for {months} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mist</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>For {months} months rivals see nothing within {radius} areas of a place.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Tempest</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>For {months} months a storm tires rival dragons within {radius} areas, and turns back {power}% of those that fly there.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon that carries no part is home at once.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gate</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon that carries no part steps to any land that you have seen.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bounty</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A city pays {power}% more for {months} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ramparts</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A city's defence rises by {power}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stoneskin</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon gains {power} armour for {months} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ward</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>For {months} months no rival's spell can touch a dragon or city of yours.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Earthquake</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Free and rival cities within {radius} areas lose {power}% of their defence.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Raise City</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A city of {power} people rises for you, on known land with no city beside it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mend</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon regains {power}% of its full health.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Second Wind</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon sheds all its weariness.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Concord</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A city's uprising falls by {power}.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fertility</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon at home lays {power} eggs of its own breed.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Renewal</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>All your dragons regain {power}% of their full health.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Resurrection</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A slain dragon rises at home, as mighty as it was.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Scry</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You see everything within {radius} areas of a place.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keen Eye</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon gains {power} perception for {months} months: it sees further and searches better.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Dowse</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon senses the bearing of the nearest part that lies unclaimed, however far.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Read the Ledger</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Through one of a rival's cities you see all the others, and their gold, eggs, dragons and spells.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>True Sight</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>For {months} months you see every dragon, through stealth, Veil, Mist and Phantom.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Revelation</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You learn the exact place of a waking part: an unclaimed one, or else a rival's.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Veil</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon gains {power} stealth for {months} months, at no loss of speed.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Discontent</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A rival city's uprising rises by {power}. A home is proof against it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Phantom</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>For {months} months rivals see a huge dragon of yours where there is none.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Siphon</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Through a rival's city you steal up to {power} of their mana.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Frost</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Through a rival's city, every egg in their nests loses {power} months.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Enthral</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A rival dragon in sight becomes yours, with what it carries, if it has at most {power}% of its health.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>SpellsScreen</name>
    <message>
        <source>Valid targets</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cast</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cast the spell. It can be withdrawn until the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cast this month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take the marked cast back, and keep its mana.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Now click the place on the map that it is to go to.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>That area is out of range: it lies in shadow.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A city needs explored land, with no other city beside it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Choose land that you have explored.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It needs a dragon that is at your home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It needs a dragon that carries no part of the Talisman.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No dragon of yours lies slain.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have no dragon or city within its range.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No egg lies in a nest.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have no dragon within its range.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No rival dragon is in sight and in range.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You have no city within its range.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You know of no rival city that it can reach.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Click an area on the map. Drag to move the map, and scroll to zoom.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cast. You can withdraw it until the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It takes effect as the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} mana</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You know no spell yet</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Choose one on the Research screen, and give it a budget.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Reaches one area from your nearest city or dragon.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Reaches {n} areas from your nearest city or dragon.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Reaches any distance.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mana</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>For casts</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>For research</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Recovery</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Final standings</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{rank}. {wizard}, score {score}: {note}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>fell in month {month}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>victorious</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>stood to the end</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The evening's standings</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Each game gives a point for taking part, and one for every seat that ranked lower.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This evening</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{wins} of {games}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Flight of Dragons</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Stops</name>
    <message>
        <source>Quarry</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Waypoints</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Strike off the chosen waypoint. Shift+right-click the map to add one.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Waypoint {number}</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Syllabus</name>
    <message>
        <source>Choose a dragon</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Send it to a city</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>End the month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fill a nest</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Set the heat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Research a spell</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take the city</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Set the tax</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cast a spell</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Waste no gold</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Follow a rumour</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Follow the clues</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bring it home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Win the Talisman</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Talisman</name>
    <message>
        <source>Strong</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Armoured</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Swift</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keen</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stealthy</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Young</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Adult</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Old</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Elder</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Small</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Middling</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Large</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Huge</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Air</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Earth</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Life</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Sight</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Shadow</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Conquer</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Guard</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hunt</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Patrol</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rest</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Unexplored</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Plains</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Forest</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hills</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Mountains</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Swamp</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Desert</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Frozen land</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Spectator</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>TalismanTable</name>
    <message>
        <source>Realm</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Eggs</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Research</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Spells</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Council</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You are only watching now, and can give no orders.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your last changes on this screen came too late. Please make them again.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Temper</name>
    <message>
        <source>Stealth</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Courage</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>On plains it flies {areas} areas a month, and a rival there spots it {chance}% of the time.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It fights to the death.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It flees at {left} health, and has only {health}: it would leave after one round.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It flees toward home at {left} health of {full}, unless it is defending home.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pace {areas} · spotted {chance}% · flees at {left}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pace {areas} · spotted {chance}% · never flees</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Thrift</name>
    <message>
        <source>raise low taxes</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>invest less</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>spend less on research</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>lower the heat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>send idle dragons from home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>buy and give nothing</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>The turn on show</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Drag, or use the arrow keys, Home and End</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One turn back</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>One turn on</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>TlsTransport</name>
    <message>
        <source>Its certificate names no server.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Battles</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The beginning</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{month} {year}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Dangers</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The Talisman</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gains</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Other news</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Routine</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Treasury</name>
    <message>
        <source>Treasury at this heat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Treaty</name>
    <message>
        <source>War and peace</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Fallen</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>This realm is out of the game.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A truce is known only to the two who keep it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ally</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You never fight. Your parts count together, and you win together.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>After a notice, the truce holds for this month and the next. Then you are at war.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Truce</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your dragons do not fight.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Break the truce</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>They are told as the month ends.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Giving notice</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keep the truce</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>In a truce your dragons do not fight, and only the two of you know of it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>It begins as the month ends, unless they withdraw.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Truce accepted</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Asks for a truce</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Accept the truce</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Withdraw the offer</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Offer a truce</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Truce ending</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Notice was given. This is the last month of peace.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your offer stands from the month’s end, until they accept or you withdraw.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Truce offered</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>At war</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Vignette</name>
    <message>
        <source>Map of the surroundings</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>WarningsCard</name>
    <message>
        <source>The treasury will last</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your home is looked after</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your cities are looked after</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No dragon is idle</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>No research is wasted</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Ctrl+Z takes a remedy back.</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Flight of Dragons</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Flight of Dragons, hosting at {address}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your login could not be stored</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{cause}

All that the server confirmed is saved.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You are disconnected</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Reconnect</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If it keeps running, your friends play on without this window, and Host brings you back to it.

If it stops, every game is saved, and can be continued when you host again.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keep your server running?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Save and stop</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Keep it running</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server has not got your last changes. If you leave now, they are lost.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Leave while offline?</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The server did not stop</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>WorldTopics</name>
    <message>
        <source>Everyone plans at once. When the countdown ends, or all are ready, the month plays out in the order shown here, and no seat goes first.

Orders stand until you change them. A cast, a gift or a purchase happens once.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Spells</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Your orders are taken, and casts take effect.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Flight</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Dragons fly, and fight the enemies that they spot.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Assaults and searches</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Cities are stormed, and searchers look for parts.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Taxes and bills</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Then cities grow, or rebel.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Eggs and research</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Eggs warm, spells are learnt, and mana recovers.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rest and victory</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Dragons heal and age. The fallen are out, and a winner is named.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Hold all three parts at the end of a month, and you win. So does the last wizard left.

The parts lie hidden on land, and wake around months {first}, {second} and {third}. A sleeping part cannot be found.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Rumours</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A conquered free city tells of a region, of radius {n}, that holds a part. The map shades it violet.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Clues</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A search tells if a part is near (within {near}), or its bearing (within {sense}). A searcher follows clues as far as {roam} from its goal.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Carriers and the vault</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A carrier's killer takes its parts. Each part in the vault adds {n} uprising a month at home, and more as time goes by.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Two parts</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Their holder is shown to all. After {n} months the third tears free and joins them.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Deadlock</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>If three rivals hold a part each for {n} months, the one held longest hides anew.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>At a month limit the best score wins: {part} a part, {city} a city, {dragon} a dragon, {spell} a spell.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>The Talisman</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A dragon has its speed in flight points each month, and pays for every area that it enters. Cover hides it from rivals. Search is the usual chance to find a part that lies there, and growth is a city's.

You see {home} areas from home, {city} from a city and {dragon} from a dragon. The rest is remembered, or unexplored. No dragon rests on water.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Terrains</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Nobody need fight everyone. Truces and gifts are arranged under Council, and the chat reaches one player, your team or all.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Teams</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A team shares its sight, counts its parts together, and wins together.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Truces</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A truce begins when both want it, and takes a month's notice to break.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Gifts</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You can give gold, eggs, dragons and cities.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Peace at home</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>For the first {n} months no rival can assault a home city or cast on it.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Defeat</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>You are out if you lose your home, or have neither eggs nor dragons.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Teams and truces</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Flight {flight} · cover {cover} · search {search}% · growth {growth}%</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>_Place</name>
    <message>
        <source>{breed}: one egg</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{breed}: {n} eggs</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>_Project</name>
    <message>
        <source>{done} of {needed} · cannot be dropped</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{done} of {needed}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>this month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{n} months</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>stalled</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>_School</name>
    <message>
        <source>Skill {skill} · {level} at {needed}</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Skill {skill} · master</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>_Stacks</name>
    <message>
        <source>Your gold now, and as each month ends, if your orders stand.</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished" />
    </message>
</context>
<context>
    <name>_Stall</name>
    <message>
        <source>{breed} egg</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>For sale: {breed} egg</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{price} gold · last month</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>{price} gold · {n} months left</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Bought</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>Buy</source>
        <translation type="unfinished" />
    </message>
    <message>
        <source>A visitor’s egg. It is paid for, and joins your rack, as the month ends.</source>
        <translation type="unfinished" />
    </message>
</context>
</TS>
