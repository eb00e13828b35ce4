<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv">
<context>
    <name>Account</name>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Change your password, or log out</source>
        <translation>Byt lösenord eller logga ut</translation>
    </message>
    <message>
        <source>If you log out, this computer forgets your login here. Your seats in begun games are kept.</source>
        <translation>Om du loggar ut glömmer datorn din inloggning här. Du behåller dina platser i påbörjade spel.</translation>
    </message>
    <message>
        <source>Log out</source>
        <translation>Logga ut</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>Byt lösenord</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Every other computer will have to log in again.</source>
        <translation>Alla andra datorer måste logga in igen.</translation>
    </message>
    <message>
        <source>Change your password</source>
        <translation>Byt ditt lösenord</translation>
    </message>
    <message>
        <source>Present password</source>
        <translation>Nuvarande lösenord</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nytt lösenord</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Byt</translation>
    </message>
    <message>
        <source>Your password is changed</source>
        <translation>Ditt lösenord är bytt</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Each level of each city centre earns {points} a turn.</source>
        <translation>Varje nivå i varje centrum ger {points} per runda.</translation>
    </message>
    <message>
        <source>A point for every {squares} squares that you are the first to see. Landmarks: river {river}, peak {peak}, lake {lake}.</source>
        <translation>En poäng per {squares} rutor som du ser först. Landmärken: flod {river}, topp {peak}, sjö {lake}.</translation>
    </message>
    <message>
        <source>Each new level of standing with a nation earns {above} if above peace, and {below} if below. Independence earns {independence}.</source>
        <translation>Varje ny nivå i relationen till en nation ger {above} om den ligger över fred, och {below} om den ligger under. Självständighet ger {independence}.</translation>
    </message>
    <message>
        <source>Each level of a rival’s unit that you destroy earns {points}. Militia and tribes give none.</source>
        <translation>Varje nivå hos en rivals enhet som du förgör ger {points}. Milis och stammar ger inget.</translation>
    </message>
    <message>
        <source>The first to {score} points wins. If nobody gets there, the highest after turn {turn} wins.</source>
        <translation>Först till {score} poäng vinner. Når ingen dit vinner den som har mest efter runda {turn}.</translation>
    </message>
    <message>
        <source>The first to {score} points wins.</source>
        <translation>Först till {score} poäng vinner.</translation>
    </message>
    <message>
        <source>The highest score after turn {turn} wins.</source>
        <translation>Högst poäng efter runda {turn} vinner.</translation>
    </message>
    <message>
        <source>The last nation left wins.</source>
        <translation>Den sista nationen som är kvar vinner.</translation>
    </message>
</context>
<context>
    <name>Address</name>
    <message>
        <source>the address needs a computer's name or number, such as 192.168.1.20</source>
        <translation>adressen behöver en dators namn eller nummer, till exempel 192.168.1.20</translation>
    </message>
    <message>
        <source>“{typed}” is not a computer's name or number</source>
        <translation>”{typed}” är inte en dators namn eller nummer</translation>
    </message>
    <message>
        <source>the port must be a number from 1 to 65535, not “{typed}”</source>
        <translation>porten måste vara ett tal från 1 till 65535, inte ”{typed}”</translation>
    </message>
</context>
<context>
    <name>Afield</name>
    <message>
        <source>Everyone plans at once, and then the turn plays out. No clock runs here: press Ready.</source>
        <translation>Alla planerar samtidigt, och sedan spelas rundan. Här går ingen klocka: tryck på Klar.</translation>
    </message>
    <message>
        <source>Click your ship.</source>
        <translation>Klicka på ditt skepp.</translation>
    </message>
    <message>
        <source>Land ho! All that your nation has is aboard this ship. Right-click the water by the shore to sail there.</source>
        <translation>Land i sikte! Allt din nation äger finns ombord. Högerklicka på vattnet vid stranden för att segla dit.</translation>
    </message>
    <message>
        <source>No good shore is in sight. Give the ship the mission Explore.</source>
        <translation>Ingen bra strand är i sikte. Ge skeppet uppdraget Utforska.</translation>
    </message>
    <message>
        <source>This list shows who holds whom. Drag an explorer from it onto the shore.</source>
        <translation>Listan visar vem som har vem med sig. Dra en utforskare från den till stranden.</translation>
    </message>
    <message>
        <source>The explorer has no movement left. Press Ready.</source>
        <translation>Utforskaren har ingen förflyttning kvar. Tryck på Klar.</translation>
    </message>
    <message>
        <source>Click the explorer who is ashore.</source>
        <translation>Klicka på utforskaren som är i land.</translation>
    </message>
    <message>
        <source>You need not wait a turn to see what lies inland. Press Step now.</source>
        <translation>Du behöver inte vänta en runda för att se inlandet. Tryck på Stega nu.</translation>
    </message>
    <message>
        <source>Click here. New land shows at once, but a step cannot be taken back.</source>
        <translation>Klicka här. Nytt land syns direkt, men ett steg går inte att ångra.</translation>
    </message>
    <message>
        <source>Two see more than one. Drag another explorer ashore.</source>
        <translation>Två ser mer än en. Dra en utforskare till i land.</translation>
    </message>
    <message>
        <source>Press Explore, and it finds its own way from now on. Land that you see first scores.</source>
        <translation>Tryck på Utforska, så väljer den väg själv. Land som du ser först ger poäng.</translation>
    </message>
    <message>
        <source>Click the explorer who has no mission.</source>
        <translation>Klicka på utforskaren som saknar uppdrag.</translation>
    </message>
    <message>
        <source>Press Ready.</source>
        <translation>Tryck på Klar.</translation>
    </message>
    <message>
        <source>Name your colony, if you like, and found it.</source>
        <translation>Ge kolonin ett namn om du vill, och grunda den.</translation>
    </message>
    <message>
        <source>Orders stand until they are done. Press Ready until the colony is founded.</source>
        <translation>Order gäller tills de är utförda. Tryck på Klar tills kolonin är grundad.</translation>
    </message>
    <message>
        <source>Now for a home. Drag the settler ashore.</source>
        <translation>Dags för ett hem. Dra nybyggaren i land.</translation>
    </message>
    <message>
        <source>Click the settler.</source>
        <translation>Klicka på nybyggaren.</translation>
    </message>
    <message>
        <source>A settler becomes the first people of a colony. Press Found.</source>
        <translation>En nybyggare blir kolonins första invånare. Tryck på Grunda.</translation>
    </message>
    <message>
        <source>A colony needs flat land around it, and a river is a blessing. Click here.</source>
        <translation>En koloni behöver flack mark omkring sig, och en flod är guld värd. Klicka här.</translation>
    </message>
    <message>
        <source>No good site is near. Click flat, open land further off.</source>
        <translation>Det finns ingen bra plats i närheten. Klicka på flack, öppen mark längre bort.</translation>
    </message>
    <message>
        <source>All missions are stopped. Untick this, and they go on.</source>
        <translation>Alla uppdrag är stoppade. Kryssa ur här, så fortsätter de.</translation>
    </message>
    <message>
        <source>Landing takes movement, and too little is left. Press Ready.</source>
        <translation>Att landstiga kräver förflyttning, och för lite är kvar. Tryck på Klar.</translation>
    </message>
    <message>
        <source>Go back to the Map.</source>
        <translation>Gå tillbaka till Karta.</translation>
    </message>
</context>
<context>
    <name>Afterwards</name>
    <message>
        <source>Charts</source>
        <translation>Diagram</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repris</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Through whose eyes</source>
        <translation>Med vems ögon</translation>
    </message>
    <message>
        <source>With the fog lifted</source>
        <translation>Utan dimma</translation>
    </message>
    <message>
        <source>With nothing hidden</source>
        <translation>Med allt synligt</translation>
    </message>
    <message>
        <source>As {name} saw it</source>
        <translation>Som {name} såg det</translation>
    </message>
    <message>
        <source>How every player fared, from start to end</source>
        <translation>Hur det gick för varje spelare, från start till slut</translation>
    </message>
    <message>
        <source>The map at any time, through anyone's eyes</source>
        <translation>Kartan när som helst, med vems ögon du vill</translation>
    </message>
    <message>
        <source>Back to the final standings (Esc)</source>
        <translation>Tillbaka till slutställningen (Esc)</translation>
    </message>
    <message>
        <source>This version of the game cannot read that turn.</source>
        <translation>Den här versionen av spelet kan inte läsa den rundan.</translation>
    </message>
    <message>
        <source>The news gathers here as the replay plays.</source>
        <translation>Nyheterna samlas här medan reprisen spelas.</translation>
    </message>
    <message>
        <source>No public news. Look through a player's eyes for theirs.</source>
        <translation>Inga allmänna nyheter. Välj en spelare för att se dennes.</translation>
    </message>
    <message>
        <source>Nothing of note happened.</source>
        <translation>Inget särskilt hände.</translation>
    </message>
</context>
<context>
    <name>Aim</name>
    <message>
        <source>Map to aim the spell on</source>
        <translation>Karta att rikta besvärjelsen på</translation>
    </message>
</context>
<context>
    <name>Alarms</name>
    <message>
        <source>{time} left</source>
        <translation>{time} kvar</translation>
    </message>
    <message>
        <source>Most roosts, then score</source>
        <translation>Flest nästen, sedan poäng</translation>
    </message>
    <message>
        <source>Truce: {time}</source>
        <translation>Vapenvila: {time}</translation>
    </message>
    <message>
        <source>Bots spare your roosts</source>
        <translation>Bottar skonar dina nästen</translation>
    </message>
    <message>
        <source>Your roost is under attack: {n}% left</source>
        <translation>Ditt näste anfalls: {n}% kvar</translation>
    </message>
    <message>
        <source>Turn away, and hold {key}.</source>
        <translation>Sväng undan och håll {key}.</translation>
    </message>
    <message>
        <source>The sun will burn you!</source>
        <translation>Solen bränner upp dig!</translation>
    </message>
</context>
<context>
    <name>Announcements</name>
    <message>
        <source>{name} paused the game.</source>
        <translation>{name} pausade spelet.</translation>
    </message>
    <message>
        <source>{name} resumed the game.</source>
        <translation>{name} återupptog spelet.</translation>
    </message>
    <message>
        <source>{name} set the countdown to {time}.</source>
        <translation>{name} satte nedräkningen till {time}.</translation>
    </message>
    <message>
        <source>{name} is now the host.</source>
        <translation>{name} är nu värd.</translation>
    </message>
    <message>
        <source>{name} lost the connection.</source>
        <translation>{name} tappade anslutningen.</translation>
    </message>
    <message>
        <source>{name} has left the game.</source>
        <translation>{name} har lämnat spelet.</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} är tillbaka.</translation>
    </message>
    <message>
        <source>A caretaker now plays for {name}.</source>
        <translation>En vikarie spelar nu för {name}.</translation>
    </message>
    <message>
        <source>The host gave the {colour} seat to {name}.</source>
        <translation>Värden gav platsen med färgen {colour} till {name}.</translation>
    </message>
    <message>
        <source>{name} took the {colour} seat from its bot.</source>
        <translation>{name} tog över platsen med färgen {colour} från en bot.</translation>
    </message>
    <message>
        <source>{name} joined the {colour} team.</source>
        <translation>{name} gick med i lag {colour}.</translation>
    </message>
    <message>
        <source>{name} was removed from the game.</source>
        <translation>{name} togs bort från spelet.</translation>
    </message>
    <message>
        <source>The game was paused.</source>
        <translation>Spelet pausades.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>Spelet fortsätter.</translation>
    </message>
    <message>
        <source>untimed</source>
        <translation>obegränsad tid</translation>
    </message>
    <message>
        <source>one second</source>
        <translation>en sekund</translation>
    </message>
    <message>
        <source>{n} seconds</source>
        <translation>{n} sekunder</translation>
    </message>
</context>
<context>
    <name>AreaCard</name>
    <message>
        <source>{n} more dragons</source>
        <translation>{n} drakar till</translation>
    </message>
    <message>
        <source>{n} dragons</source>
        <translation>{n} drakar</translation>
    </message>
    <message>
        <source>Hidden from spectators until the end.</source>
        <translation>Dolt för åskådare tills spelet är slut.</translation>
    </message>
    <message>
        <source>Your dragons never saw this land.</source>
        <translation>Dina drakar har aldrig sett den här trakten.</translation>
    </message>
    <message>
        <source>Send a dragon to see what is there.</source>
        <translation>Skicka en drake och se vad som finns där.</translation>
    </message>
    <message>
        <source>Population {n}</source>
        <translation>Folkmängd {n}</translation>
    </message>
    <message>
        <source>Defence {defence}, tech {tech}</source>
        <translation>Försvar {defence}, teknik {tech}</translation>
    </message>
    <message>
        <source>A Talisman part lies here.</source>
        <translation>Här ligger en del av Talismanen.</translation>
    </message>
    <message>
        <source>A part may be hidden here.</source>
        <translation>En del kan vara gömd här.</translation>
    </message>
    <message>
        <source>No waking part is hidden here.</source>
        <translation>Ingen vaken del är gömd här.</translation>
    </message>
    <message>
        <source>{dragon} of {wizard}</source>
        <translation>{dragon}, tillhör {wizard}</translation>
    </message>
    <message>
        <source>{dragon} of {wizard}, in {month}</source>
        <translation>{dragon}, tillhör {wizard}, sedd i {month}</translation>
    </message>
    <message>
        <source>To send a dragon</source>
        <translation>Så skickar du en drake</translation>
    </message>
    <message>
        <source>Click it, on the map or below.</source>
        <translation>Klicka på den, på kartan eller nedan.</translation>
    </message>
    <message>
        <source>Click a city to conquer it, or open land to search it.</source>
        <translation>Klicka på en stad för att erövra den, eller på öppen mark för att söka.</translation>
    </message>
    <message>
        <source>A right click sends it at once; with Shift, it adds a waypoint.</source>
        <translation>Högerklick skickar den direkt; med Shift lägger du till ett delmål.</translation>
    </message>
</context>
<context>
    <name>AreaScreen</name>
    <message>
        <source>Dragons here</source>
        <translation>Drakar här</translation>
    </message>
    <message>
        <source>None that you know of.</source>
        <translation>Inga som du känner till.</translation>
    </message>
    <message>
        <source>Open its cave</source>
        <translation>Öppna grottan</translation>
    </message>
    <message>
        <source>See the marked dragon, and change its orders.</source>
        <translation>Se den markerade draken och ändra dess order.</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Din</translation>
    </message>
    <message>
        <source>1 month</source>
        <translation>1 månad</translation>
    </message>
    <message>
        <source>{n} months</source>
        <translation>{n} månader</translation>
    </message>
    <message>
        <source>Seen {month} {year}</source>
        <translation>Sedd {month} {year}</translation>
    </message>
    <message>
        <source>Carries a part</source>
        <translation>Bär på en del</translation>
    </message>
</context>
<context>
    <name>ArmsPicker</name>
    <message>
        <source>Colour and emblem</source>
        <translation>Färg och emblem</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Färg</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblem</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>{colour}, which {name} has</source>
        <translation>{colour}, som {name} har</translation>
    </message>
    <message>
        <source>{emblem}, which {name} has</source>
        <translation>{emblem}, som {name} har</translation>
    </message>
</context>
<context>
    <name>Articles</name>
    <message>
        <source>Falling</source>
        <translation>Att falla</translation>
    </message>
    <message>
        <source>A slain dragon is gone, but you are not out: you buy another, at a roost.</source>
        <translation>En dräpt drake är borta, men du är inte ute: du köper en ny, vid ett näste.</translation>
    </message>
    <message>
        <source>The wait is {n} s. A new dragon is shielded for {shield} s, or until it attacks. It hovers at its roost until it first flies forward.</source>
        <translation>Väntetiden är {n} s. En ny drake är skyddad i {shield} s, eller tills den anfaller. Den svävar vid sitt näste tills den först flyger framåt.</translation>
    </message>
    <message>
        <source>The team with more roosts wins, or else the one with the better score.</source>
        <translation>Laget med flest nästen vinner, annars det med högst poäng.</translation>
    </message>
    <message>
        <source>After {n} min.</source>
        <translation>Efter {n} min.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>{kill} for a dragon, {razed} for a building, and {built} for each purse built.</source>
        <translation>{kill} för en drake, {razed} för en byggnad och {built} för varje full börs du bygger för.</translation>
    </message>
    <message>
        <source>Mines pay for better dragons, and towers buy you time.</source>
        <translation>Gruvor betalar bättre drakar, och torn ger dig tid.</translation>
    </message>
    <message>
        <source>The siege</source>
        <translation>Belägringen</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Vingkraft</translation>
    </message>
    <message>
        <source>{thrust} speeds you the way you face. {brake} brakes.</source>
        <translation>{thrust} ger fart åt det håll du är vänd. {brake} bromsar.</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Svänga</translation>
    </message>
    <message>
        <source>You turn to the mouse, or with {left} and {right}.</source>
        <translation>Du svänger mot musen, eller med {left} och {right}.</translation>
    </message>
    <message>
        <source>Breath</source>
        <translation>Andedräkt</translation>
    </message>
    <message>
        <source>{main} and {special} attack straight ahead. Both use breath, which returns.</source>
        <translation>{main} och {special} anfaller rakt fram. Båda kostar andedräkt, som fylls på igen.</translation>
    </message>
    <message>
        <source>Perching</source>
        <translation>Landa</translation>
    </message>
    <message>
        <source>Hold {use} inside a site’s ring, without thrust, and you drift along with it.</source>
        <translation>Håll {use} i ringen runt en plats, utan att flyga framåt, så driver du med den.</translation>
    </message>
    <message>
        <source>A dragon glides on when you let go, so you can fly one way and shoot another. Shots take time: aim ahead of what moves. You bounce off the edge of the sky.</source>
        <translation>En drake glider vidare när du släpper, så du kan flyga åt ett håll och skjuta åt ett annat. Skott tar tid: sikta framför det som rör sig. Du studsar mot himlens kant.</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Att flyga</translation>
    </message>
    <message>
        <source>Its pull</source>
        <translation>Dragningskraft</translation>
    </message>
    <message>
        <source>Strongest at its surface, and a quarter of that twice as far from its middle.</source>
        <translation>Starkast vid ytan, och en fjärdedel så stark dubbelt så långt från mitten.</translation>
    </message>
    <message>
        <source>{pull} at the surface. The weakest breed’s thrust is {thrust}.</source>
        <translation>{pull} vid ytan. Den svagaste rasens vingkraft är {thrust}.</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>Banor</translation>
    </message>
    <message>
        <source>Isles, towers and roosts all circle it. Meet a roost head-on, or chase it the long way.</source>
        <translation>Öar, torn och nästen kretsar kring den. Möt ett näste framifrån, eller jaga det den långa vägen.</translation>
    </message>
    <message>
        <source>Driven in</source>
        <translation>Indriven</translation>
    </message>
    <message>
        <source>Whoever hurt a dragon in its last {n} s is paid for it.</source>
        <translation>Den som skadade en drake under dess sista {n} s får betalt för den.</translation>
    </message>
    <message>
        <source>The sun pulls every dragon, and kills any that touches it, whatever its health.</source>
        <translation>Solen drar i alla drakar och dödar den som rör vid den, oavsett hälsa.</translation>
    </message>
    <message>
        <source>The sun</source>
        <translation>Solen</translation>
    </message>
    <message>
        <source>{empty}% of that in an empty purse, and {full}% in a full one.</source>
        <translation>{empty}% av det i en tom börs och {full}% i en full.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Tillväxt</translation>
    </message>
    <message>
        <source>{n} a second, and {roost} for each roost and {mine} for each mine of your team.</source>
        <translation>{n} i sekunden, plus {roost} för varje näste och {mine} för varje gruva som ditt lag har.</translation>
    </message>
    <message>
        <source>A full purse</source>
        <translation>En full börs</translation>
    </message>
    <message>
        <source>It holds {n} gold for each player, and then grows no more.</source>
        <translation>Den rymmer {n} guld per spelare och växer sedan inte mer.</translation>
    </message>
    <message>
        <source>Bounties</source>
        <translation>Belöningar</translation>
    </message>
    <message>
        <source>{dragon}% of a slain dragon’s price, and {building}% of a razed building’s.</source>
        <translation>{dragon}% av priset för en dräpt drake och {building}% för en riven byggnad.</translation>
    </message>
    <message>
        <source>Your gold is your own. It buys dragons, and builds and mends.</source>
        <translation>Ditt guld är ditt eget. Med det köper du drakar, bygger och lagar.</translation>
    </message>
    <message>
        <source>Your team shares one purse. It buys dragons, and builds and mends.</source>
        <translation>Ditt lag delar på en börs. Med den köper ni drakar, bygger och lagar.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Guld</translation>
    </message>
    <message>
        <source>{cost} gold, {health} hit points.</source>
        <translation>{cost} guld, {health} i hälsa.</translation>
    </message>
    <message>
        <source>Hold {use} there to regain breath.</source>
        <translation>Håll {use} där för att hämta andan.</translation>
    </message>
    <message>
        <source>Hold {use} there, and helpers fly out to you.</source>
        <translation>Håll {use} där, så flyger hjälpare ut till dig.</translation>
    </message>
    <message>
        <source>Hold {use} at a damaged building. All its hit points cost {n}% of its price.</source>
        <translation>Håll {use} vid en skadad byggnad. Hela dess hälsa kostar {n}% av priset.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Laga</translation>
    </message>
    <message>
        <source>Hold {use} inside a site’s ring. Each builder spends {rate} gold a second, so together you are faster. A building works only when it is finished, and is lost if left unfinished for {n} s.</source>
        <translation>Håll {use} inne i ringen runt en plats. Varje byggare lägger {rate} guld i sekunden, så tillsammans går det fortare. En byggnad fungerar först när den är klar, och går förlorad om den lämnas ofärdig i {n} s.</translation>
    </message>
    <message>
        <source>About once in {n} s a relic appears over an isle. The first dragon to touch it keeps it for life. It does nothing for a tower.</source>
        <translation>Med ungefär {n} s mellanrum dyker en relik upp över en ö. Den drake som först rör den behåller den livet ut. Ett torn har ingen nytta av den.</translation>
    </message>
    <message>
        <source>Relics</source>
        <translation>Reliker</translation>
    </message>
    <message>
        <source>on</source>
        <translation>på</translation>
    </message>
    <message>
        <source>off</source>
        <translation>av</translation>
    </message>
    <message>
        <source>What the host has chosen for this game. The map is {map}.</source>
        <translation>Det värden har valt för det här spelet. Kartan är {map}.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Alternativ</translation>
    </message>
    <message>
        <source>A player with no city is out, whatever towns are left. Their troops vanish and their land is free.</source>
        <translation>En spelare utan stad är ute, även med byar kvar. Soldaterna försvinner och landet blir fritt.</translation>
    </message>
    <message>
        <source>The time limit</source>
        <translation>Tidsgränsen</translation>
    </message>
    <message>
        <source>If several still stand when time is up, the best score wins.</source>
        <translation>Om flera står kvar när tiden är ute vinner den med högst poäng.</translation>
    </message>
    <message>
        <source>{city} for a city, {town} for a town, and {square} for every square.</source>
        <translation>{city} för en stad, {town} för en by och {square} för varje ruta.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Lag</translation>
    </message>
    <message>
        <source>Team-mates win together, and see into each other’s forests. Troops that enter a team-mate’s town, city or army join it.</source>
        <translation>Lagkamrater vinner tillsammans och ser in i varandras skogar. Soldater som går in i en lagkamrats by, stad eller armé ansluter sig dit.</translation>
    </message>
    <message>
        <source>The throne is broken, and you have one city. Raise troops, and take every rival city before yours fall. There are no turns.</source>
        <translation>Tronen är krossad, och du har en enda stad. Värva soldater och ta alla rivalers städer innan dina faller. Det finns inga rundor.</translation>
    </message>
    <message>
        <source>The throne</source>
        <translation>Tronen</translation>
    </message>
    <message>
        <source>Action points</source>
        <translation>Handlingskraft</translation>
    </message>
    <message>
        <source>They come at every tick, and can be saved.</source>
        <translation>Kraften fylls på hela tiden och kan sparas.</translation>
    </message>
    <message>
        <source>{n}, and {city} for each city, every {seconds} s.</source>
        <translation>{n}, plus {city} för varje stad, per {seconds} s.</translation>
    </message>
    <message>
        <source>A move</source>
        <translation>Ett drag</translation>
    </message>
    <message>
        <source>Troops go one square, diagonals included, and claim it.</source>
        <translation>Soldater går en ruta, även diagonalt, och tar den.</translation>
    </message>
    <message>
        <source>{own} points a troop into your own land, {other} into any other.</source>
        <translation>{own} kraft per soldat in i eget land, {other} in i allt annat.</translation>
    </message>
    <message>
        <source>A march</source>
        <translation>En marsch</translation>
    </message>
    <message>
        <source>A longer drag finds the cheapest way, and waits for points at each step. It halts if the odds ahead turn against it. Right-click it to cancel.</source>
        <translation>Drar du längre tar marschen den billigaste vägen och väntar på kraft vid varje steg. Den stannar om oddsen längre fram blir dåliga. Högerklicka på den för att avbryta.</translation>
    </message>
    <message>
        <source>Drag from your troops to a square. As many go as your points allow, unless you type a number or turn the wheel. A refused move costs nothing.</source>
        <translation>Dra från dina soldater till en ruta. Så många går som kraften räcker till, om du inte skriver ett tal eller rullar mushjulet. Ett nekat drag kostar inget.</translation>
    </message>
    <message>
        <source>Points and moves</source>
        <translation>Kraft och drag</translation>
    </message>
    <message>
        <source>Open farmland.</source>
        <translation>Öppen åkermark.</translation>
    </message>
    <message>
        <source>Recruits, and can become a city.</source>
        <translation>Värvar, och kan bli en stad.</translation>
    </message>
    <message>
        <source>Recruits, earns points, and keeps you in the game.</source>
        <translation>Värvar, ger kraft och håller dig kvar i spelet.</translation>
    </message>
    <message>
        <source>Rivals see who owns it, but only “?” for its troops, even if there are none.</source>
        <translation>Rivaler ser vem som äger den, men bara ”?” för soldaterna, även om där inte finns några.</translation>
    </message>
    <message>
        <source>{chance}% of the time it turns back up to {share}% of those who enter. Their points are spent.</source>
        <translation>I {chance}% av fallen måste upp till {share}% av dem som går in vända om. Kraften går ändå åt.</translation>
    </message>
    <message>
        <source>{chance}% of the time it swallows one of those who enter.</source>
        <translation>I {chance}% av fallen slukar det en av dem som går in.</translation>
    </message>
    <message>
        <source>Cannot be entered.</source>
        <translation>Går inte att beträda.</translation>
    </message>
    <message>
        <source>The square that you attack from, and the one that is defended, both shift the odds. The people of a square feed the towns beside it.</source>
        <translation>Både rutan du anfaller från och den som försvaras påverkar oddsen. Folket i en ruta ger rekryter åt byar och städer intill.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terräng</translation>
    </message>
    <message>
        <source>Attack {attack}, defence {defence}, people {people}.</source>
        <translation>Anfall {attack}, försvar {defence}, folk {people}.</translation>
    </message>
    <message>
        <source>{n} points.</source>
        <translation>{n} kraft.</translation>
    </message>
    <message>
        <source>Recruiting</source>
        <translation>Värva</translation>
    </message>
    <message>
        <source>It is free, and draws on the eight squares around, except a rival’s.</source>
        <translation>Det är gratis och tar folk från de åtta rutorna runt om, utom rivalers.</translation>
    </message>
    <message>
        <source>A troop for every {n} people, once in {seconds} s.</source>
        <translation>En soldat per {n} invånare, en gång på {seconds} s.</translation>
    </message>
    <message>
        <source>Recruiting early</source>
        <translation>Värva i förtid</translation>
    </message>
    <message>
        <source>It fails as often as the share of the ring that is still dark. Either way, the wait begins again.</source>
        <translation>Risken att misslyckas är lika stor som ringens mörka del. Hur det än går börjar väntan om.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bygga</translation>
    </message>
    <message>
        <source>Makes a town of yours a city.</source>
        <translation>Gör en av dina byar till stad.</translation>
    </message>
    <message>
        <source>Destroying</source>
        <translation>Riva</translation>
    </message>
    <message>
        <source>Razes a town or city of yours, but never your last city.</source>
        <translation>River en av dina byar eller städer, men aldrig din sista stad.</translation>
    </message>
    <message>
        <source>Each town and city of yours wears a ring, which fills as its recruits gather. When it is whole and green, a click raises them.</source>
        <translation>Dina byar och städer har var sin ring, som fylls medan rekryterna samlas. När den är hel och grön värvar du dem med ett klick.</translation>
    </message>
    <message>
        <source>Towns and cities</source>
        <translation>Byar och städer</translation>
    </message>
    <message>
        <source>On open plains</source>
        <translation>På öppen slätt</translation>
    </message>
    <message>
        <source>From plains against a city</source>
        <translation>Från slätt mot en stad</translation>
    </message>
    <message>
        <source>From a mountain against a city</source>
        <translation>Från ett berg mot en stad</translation>
    </message>
    <message>
        <source>Out of a swamp against a town</source>
        <translation>Från ett träsk mot en by</translation>
    </message>
    <message>
        <source>{n} beat {m}: {chance}%</source>
        <translation>{n} slår {m}: {chance}%</translation>
    </message>
    <message>
        <source>The attacker wins {n}% of the rounds.</source>
        <translation>Anfallaren vinner {n}% av ronderna.</translation>
    </message>
    <message>
        <source>Move into a rival’s troops, and a battle begins. In each round one side loses a troop, until one has none. The attacker wins a round {n}% of the time, plus the attack of its square, less the defence of the other.</source>
        <translation>Går du in bland en rivals soldater blir det strid. I varje rond förlorar ena sidan en soldat, tills någon står utan. Anfallarens chans i en rond är {n}%, plus den egna rutans anfall, minus den andra rutans försvar.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Strid</translation>
    </message>
</context>
<context>
    <name>AtHome</name>
    <message>
        <source>People must eat. Pick the Farm.</source>
        <translation>Folk måste äta. Välj Gård.</translation>
    </message>
    <message>
        <source>Every site shows its yield before you build. A star marks the best: click there.</source>
        <translation>Varje plats visar sin avkastning innan du bygger. En stjärna märker ut den bästa: klicka där.</translation>
    </message>
    <message>
        <source>These are the colony's stores, and what next turn will make of them. The farm's price and its first crops are already counted.</source>
        <translation>Här är kolonins förråd, nu och nästa runda. Gårdens pris och första skörd är redan inräknade.</translation>
    </message>
    <message>
        <source>A tavern cheers people up, and recruits explorers. Pick the Tavern.</source>
        <translation>En krog muntrar upp folket och värvar utforskare. Välj Krog.</translation>
    </message>
    <message>
        <source>It does as well anywhere. Click here.</source>
        <translation>Den går lika bra var som helst. Klicka här.</translation>
    </message>
    <message>
        <source>The jobs in the queue are done as the turn ends. Press Ready.</source>
        <translation>Jobben i kön utförs när rundan slutar. Tryck på Klar.</translation>
    </message>
    <message>
        <source>The tavern is open. Click it.</source>
        <translation>Krogen har öppnat. Klicka på den.</translation>
    </message>
    <message>
        <source>Recruit an explorer. Soldiers come from a fort, and settlers from housing.</source>
        <translation>Värva en utforskare. Soldater kommer från ett fort och nybyggare från bostäder.</translation>
    </message>
    <message>
        <source>Each level of a centre scores every turn. Click the centre.</source>
        <translation>Varje nivå i ett centrum ger poäng varje runda. Klicka på centrum.</translation>
    </message>
    <message>
        <source>Raise it. The colony then reaches further, and its buildings can rise too.</source>
        <translation>Bygg ut det. Då når kolonin längre, och byggnaderna kan också byggas ut.</translation>
    </message>
    <message>
        <source>Colonies, discoveries and battles all give points. Open Score.</source>
        <translation>Kolonier, upptäckter och strider ger alla poäng. Öppna Poäng.</translation>
    </message>
    <message>
        <source>You have {points} points, and the first to {goal} wins. Build what you like, and press Ready. In a real game, rivals want the same land: keep soldiers at home.</source>
        <translation>Du har {points} poäng, och först till {goal} vinner. Bygg vad du vill och tryck på Klar. I ett riktigt spel vill rivaler ha samma land: ha soldater hemma.</translation>
    </message>
    <message>
        <source>The colony has no room left for that.</source>
        <translation>Kolonin har inte plats kvar för det.</translation>
    </message>
    <message>
        <source>First put down what you are placing (Esc).</source>
        <translation>Lägg först ifrån dig det du placerar (Esc).</translation>
    </message>
    <message>
        <source>To look at a colony, first let go of the unit.</source>
        <translation>Släpp först enheten om du vill titta på en koloni.</translation>
    </message>
    <message>
        <source>{colony} is yours. Double-click it.</source>
        <translation>{colony} är din koloni. Dubbelklicka på den.</translation>
    </message>
    <message>
        <source>{colony} is yours. Click it.</source>
        <translation>{colony} är din koloni. Klicka på den.</translation>
    </message>
</context>
<context>
    <name>AttackDialog</name>
    <message>
        <source>Weighing the odds…</source>
        <translation>Väger oddsen…</translation>
    </message>
    <message>
        <source>Your fighters: {own}. Known defenders: {enemy}.</source>
        <translation>Dina kämpar: {own}. Kända försvarare: {enemy}.</translation>
    </message>
    <message>
        <source>Forts, and soldiers whom a leader holds, cannot be seen and are not counted.</source>
        <translation>Fort, och soldater som följer en ledare, syns inte och räknas inte med.</translation>
    </message>
    <message>
        <source>A patrol may fall on you on the way. The odds do not count that.</source>
        <translation>En patrull kan överfalla dig på vägen. Det ingår inte i oddsen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>War with {player}?</source>
        <translation>Krig mot {player}?</translation>
    </message>
    <message>
        <source>You are at peace with {player}. War begins as this turn ends, and they are told of it. Your units march up to {target} now, and you can order the attack next turn.</source>
        <translation>Du har fred med {player}. Kriget börjar när rundan slutar, och då får de veta det. Dina enheter tågar fram till {target} nu, och nästa runda kan du beordra anfallet.</translation>
    </message>
    <message>
        <source>Go there in peace</source>
        <translation>Gå dit i fred</translation>
    </message>
    <message>
        <source>Declare war</source>
        <translation>Förklara krig</translation>
    </message>
    <message>
        <source>Attack {target}?</source>
        <translation>Anfalla {target}?</translation>
    </message>
    <message>
        <source>They have done you no harm. An attack makes them hostile.</source>
        <translation>De har inte gjort dig något. Ett anfall gör dem fientliga.</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Förgör</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Anfall</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Inta</translation>
    </message>
    <message>
        <source>About {n}% to win</source>
        <translation>Ungefär {n}% chans att vinna</translation>
    </message>
    <message>
        <source>You would lose about {own}% of your fighters, and they {enemy}%.</source>
        <translation>Du skulle förlora ungefär {own}% av dina kämpar, och de {enemy}%.</translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>{winner} won: no enemy was left.</source>
        <translation>{winner} vann: ingen fiende fanns kvar.</translation>
    </message>
    <message>
        <source>{winner} won by taking the flag.</source>
        <translation>{winner} vann genom att ta fanan.</translation>
    </message>
    <message>
        <source>{winner} won: {loser} retreated.</source>
        <translation>{winner} vann: {loser} retirerade.</translation>
    </message>
    <message>
        <source>{winner} held the field until night fell.</source>
        <translation>{winner} höll fältet tills natten föll.</translation>
    </message>
    <message>
        <source>Warrior</source>
        <translation>Krigare</translation>
    </message>
    <message>
        <source>Militia</source>
        <translation>Milis</translation>
    </message>
    <message>
        <source>{side} retreats.</source>
        <translation>{side} retirerar.</translation>
    </message>
    <message>
        <source>Night falls.</source>
        <translation>Natten faller.</translation>
    </message>
    <message>
        <source>{side} halts.</source>
        <translation>{side} gör halt.</translation>
    </message>
    <message>
        <source>{shots} × {aim}% to hit: {wound}% to wound, {kill}% to kill.</source>
        <translation>{shots} × {aim}% att träffa: {wound}% att såra, {kill}% att döda.</translation>
    </message>
    <message>
        <source>{fighter} takes the flag!</source>
        <translation>{fighter} tar fanan!</translation>
    </message>
    <message>
        <source>{fighter} comes up from the reserve.</source>
        <translation>{fighter} sätts in från reserven.</translation>
    </message>
    <message>
        <source>{fighter} moves along the line.</source>
        <translation>{fighter} flyttar längs linjen.</translation>
    </message>
    <message>
        <source>{fighter} advances.</source>
        <translation>{fighter} rycker fram.</translation>
    </message>
    <message>
        <source>{fighter} falls back.</source>
        <translation>{fighter} drar sig tillbaka.</translation>
    </message>
    <message>
        <source>{fighter} fires a broadside.</source>
        <translation>{fighter} avfyrar en bredsida.</translation>
    </message>
    <message>
        <source>{fighter} charges {target}.</source>
        <translation>{fighter} stormar mot {target}.</translation>
    </message>
    <message>
        <source>{fighter} strikes at {target}.</source>
        <translation>{fighter} angriper {target}.</translation>
    </message>
    <message>
        <source>{fighter} bombards {target}.</source>
        <translation>{fighter} bombarderar {target}.</translation>
    </message>
    <message>
        <source>{fighter} shoots at {target}.</source>
        <translation>{fighter} skjuter på {target}.</translation>
    </message>
    <message>
        <source>A ship sinks!</source>
        <translation>Ett skepp sjunker!</translation>
    </message>
    <message>
        <source>{target} falls!</source>
        <translation>{target} faller!</translation>
    </message>
    <message>
        <source>No hit.</source>
        <translation>Ingen träff.</translation>
    </message>
    <message>
        <source>One hit.</source>
        <translation>En träff.</translation>
    </message>
    <message>
        <source>{n} hits.</source>
        <translation>{n} träffar.</translation>
    </message>
</context>
<context>
    <name>BattleBoard</name>
    <message>
        <source>The battle board</source>
        <translation>Stridsbrädet</translation>
    </message>
    <message>
        <source>{fighter}, level {level}: health {health} of {whole}, {shots} shots a strike</source>
        <translation>{fighter}, nivå {level}: hälsa {health} av {whole}, {shots} skott per attack</translation>
    </message>
</context>
<context>
    <name>BattleField</name>
    <message>
        <source>The field of battle</source>
        <translation>Slagfältet</translation>
    </message>
    <message>
        <source>Fled</source>
        <translation>Flydde</translation>
    </message>
    <message>
        <source>Slain</source>
        <translation>Dräpt</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Brutet</translation>
    </message>
</context>
<context>
    <name>BattleReport</name>
    <message>
        <source>The round before</source>
        <translation>Föregående omgång</translation>
    </message>
    <message>
        <source>The next round</source>
        <translation>Nästa omgång</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>Visa på kartan</translation>
    </message>
    <message>
        <source>Move the map to the battlefield</source>
        <translation>Flytta kartan till slagfältet</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Close this card (Esc)</source>
        <translation>Stäng kortet (Esc)</translation>
    </message>
    <message>
        <source>Flagship {name}</source>
        <translation>Flaggskeppet {name}</translation>
    </message>
    <message>
        <source>The assault on {city}</source>
        <translation>Stormningen av {city}</translation>
    </message>
    <message>
        <source>A battle of dragons</source>
        <translation>En strid mellan drakar</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Omgång {round} av {rounds}</translation>
    </message>
    <message>
        <source>No blow fell</source>
        <translation>Inga hugg föll</translation>
    </message>
</context>
<context>
    <name>BattleViewer</name>
    <message>
        <source>A battle at sea</source>
        <translation>Ett sjöslag</translation>
    </message>
    <message>
        <source>A battle in the field</source>
        <translation>Ett fältslag</translation>
    </message>
    <message>
        <source>The assault on {place}</source>
        <translation>Stormningen av {place}</translation>
    </message>
    <message>
        <source>{attacker} attacks {defender}.</source>
        <translation>{attacker} anfaller {defender}.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Seger</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Nederlag</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Omgång {round} av {rounds}</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>Utgången</translation>
    </message>
    <message>
        <source>Losses: {attacker} {first}, {defender} {second}.</source>
        <translation>Förluster: {attacker} {first}, {defender} {second}.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>The deed before</source>
        <translation>Föregående drag</translation>
    </message>
    <message>
        <source>The next deed</source>
        <translation>Nästa drag</translation>
    </message>
    <message>
        <source>The course of the battle</source>
        <translation>Stridens förlopp</translation>
    </message>
    <message>
        <source>Drag to any moment of the battle</source>
        <translation>Dra till valfritt ögonblick i striden</translation>
    </message>
    <message>
        <source>Change how fast the battle plays</source>
        <translation>Ändra hur fort striden spelas upp</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Till slutet</translation>
    </message>
    <message>
        <source>Show how the battle ended</source>
        <translation>Visa hur striden slutade</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>Visa på kartan</translation>
    </message>
    <message>
        <source>Move the map to the battlefield</source>
        <translation>Flytta kartan till slagfältet</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Close this card (Esc)</source>
        <translation>Stäng kortet (Esc)</translation>
    </message>
    <message>
        <source>Speed ×{times}</source>
        <translation>Fart ×{times}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>BattleWait</name>
    <message>
        <source>Your time for this turn's battles. At zero the computer takes over.</source>
        <translation>Din tid för rundans strider. Vid noll tar datorn över.</translation>
    </message>
    <message>
        <source>Your clock is stopped while the enemy moves.</source>
        <translation>Din klocka står still medan fienden drar.</translation>
    </message>
    <message>
        <source>The longest that the turn still waits for battles.</source>
        <translation>Så länge väntar rundan som mest på striderna.</translation>
    </message>
    <message>
        <source>To battle</source>
        <translation>Till striden</translation>
    </message>
    <message>
        <source>Battles…</source>
        <translation>Strider…</translation>
    </message>
    <message>
        <source>Show your battle (Ctrl+Enter)</source>
        <translation>Visa din strid (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>The turn waits for battles that are fought by hand.</source>
        <translation>Rundan väntar på strider som utkämpas för hand.</translation>
    </message>
    <message>
        <source>The turn goes on in {time} at most. You can look round meanwhile.</source>
        <translation>Rundan fortsätter om högst {time}. Du kan se dig omkring så länge.</translation>
    </message>
    <message>
        <source>A battle is being fought by hand.</source>
        <translation>En strid utkämpas för hand.</translation>
    </message>
    <message>
        <source>Your move was not made.</source>
        <translation>Ditt drag gjordes inte.</translation>
    </message>
</context>
<context>
    <name>BlankMapNote</name>
    <message>
        <source>The land is hidden from spectators</source>
        <translation>Landet är dolt för åskådare</translation>
    </message>
    <message>
        <source>The log tells you what all players are told, and the whole map appears when the game ends. To show it from the start, a host ticks “Spectators see everything” in the lobby.</source>
        <translation>Loggen visar det som alla spelare får veta, och hela kartan syns när spelet är slut. Ska den synas från början kryssar värden i ”Åskådare ser allt” i lobbyn.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>The board</source>
        <translation>Brädet</translation>
    </message>
    <message>
        <source>Turn {n}</source>
        <translation>Runda {n}</translation>
    </message>
</context>
<context>
    <name>Bonds</name>
    <message>
        <source>ally</source>
        <translation>allierad</translation>
    </message>
    <message>
        <source>truce ending</source>
        <translation>vapenvilan upphör</translation>
    </message>
    <message>
        <source>truce</source>
        <translation>vapenvila</translation>
    </message>
    <message>
        <source>A free city</source>
        <translation>En fri stad</translation>
    </message>
    <message>
        <source>Your home</source>
        <translation>Din hemstad</translation>
    </message>
    <message>
        <source>Your city</source>
        <translation>Din stad</translation>
    </message>
    <message>
        <source>Home of {wizard}</source>
        <translation>Hemstad för {wizard}</translation>
    </message>
    <message>
        <source>Held by {wizard}</source>
        <translation>Hålls av {wizard}</translation>
    </message>
    <message>
        <source>{wizard} ({bond})</source>
        <translation>{wizard} ({bond})</translation>
    </message>
</context>
<context>
    <name>BonusStepper</name>
    <message>
        <source>{activity}: {percent}% less, for {price} back</source>
        <translation>{activity}: {percent}% mindre, och {price} tillbaka</translation>
    </message>
    <message>
        <source>{activity}: {percent}% more, at a price of {price}</source>
        <translation>{activity}: {percent}% mer, till priset {price}</translation>
    </message>
</context>
<context>
    <name>Breakdown</name>
    <message>
        <source>can be lost</source>
        <translation>kan förloras</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>säkra</translation>
    </message>
</context>
<context>
    <name>BreedCard</name>
    <message>
        <source>{n} gold. Key {key}.</source>
        <translation>{n} guld. Tangent {key}.</translation>
    </message>
</context>
<context>
    <name>BreedPages</name>
    <message>
        <source>Every dragon is bought, and paid for as it appears. {breeds} shows the breeds, and a number chooses the next one at any time. At a roost of yours {trade_in} trades a dragon in for {share}% of its price, or for all of it in its first {seconds} s.</source>
        <translation>Varje drake köps, och betalas när den dyker upp. {breeds} visar raserna, och med en siffra väljer du nästa när som helst. Vid ett eget näste byter {trade_in} in en drake mot {share}% av priset, eller mot hela priset under dess första {seconds} s.</translation>
    </message>
    <message>
        <source>Breeds</source>
        <translation>Raser</translation>
    </message>
    <message>
        <source>A tower has one main gun, and four support guns that each cover their own side. Some sites round a roost are reserved for the team that holds it.</source>
        <translation>Ett torn har ett huvudvapen och fyra stödvapen som täcker var sin sida. Vissa platser runt ett näste är reserverade för laget som håller det.</translation>
    </message>
    <message>
        <source>Whoever finishes a tower becomes its guns. The breed sets their kind, and each gold of its price adds {n}% to their damage.</source>
        <translation>Den som bygger klart ett torn blir dess vapen. Rasen avgör sorten, och varje guld i drakens pris ökar skadan med {n}%.</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Torn</translation>
    </message>
    <message>
        <source>Health {health}. Breath {breath}, and {recovery} returns each second.</source>
        <translation>Hälsa {health}. Andedräkt {breath}, som fylls på med {recovery} i sekunden.</translation>
    </message>
    <message>
        <source>Top speed {speed}, and a full turn in {seconds} s.</source>
        <translation>Toppfart {speed}, och ett helt varv på {seconds} s.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Kropp</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flygförmåga</translation>
    </message>
    <message>
        <source>What it becomes on finishing a tower.</source>
        <translation>Det den blir när den bygger klart ett torn.</translation>
    </message>
    <message>
        <source>A cheap, frail scout. Be first to sites and relics, and gust out of trouble.</source>
        <translation>En billig, bräcklig spejare. Var först vid platser och reliker, och ta en vindil ur knipan.</translation>
    </message>
    <message>
        <source>A brawler. Open with a fireball, close in, and keep the flame on your foe.</source>
        <translation>En slagskämpe. Öppna med ett eldklot, gå nära och håll lågan på fienden.</translation>
    </message>
    <message>
        <source>A trapper. Its venom forgives a poor aim, and a web holds a foe for the team.</source>
        <translation>En fångstjägare. Giftet förlåter ett dåligt sikte, och en väv håller fast fienden åt laget.</translation>
    </message>
    <message>
        <source>A striker from afar. Keep your distance, and aim ahead of your mark.</source>
        <translation>En prickskytt. Håll avståndet och sikta framför målet.</translation>
    </message>
    <message>
        <source>A slow breaker of sieges. Its boulders are for towers and roosts; bring an escort.</source>
        <translation>En långsam murbräcka. Stenblocken är till för torn och nästen; ta med eskort.</translation>
    </message>
    <message>
        <source>A duellist, good at everything. Whoever slays it earns a rich bounty.</source>
        <translation>En duellant som är bra på allt. Den som dräper den får en rik belöning.</translation>
    </message>
    <message>
        <source>main gun</source>
        <translation>huvudvapen</translation>
    </message>
    <message>
        <source>support guns</source>
        <translation>stödvapen</translation>
    </message>
    <message>
        <source>Damage {damage} every {reload} s, reach {reach}.</source>
        <translation>Skada {damage} med {reload} s mellanrum, räckvidd {reach}.</translation>
    </message>
    <message>
        <source>Uses {n} breath.</source>
        <translation>Kostar {n} andedräkt.</translation>
    </message>
    <message>
        <source>{n}% against buildings.</source>
        <translation>{n}% mot byggnader.</translation>
    </message>
    <message>
        <source>{n} gold.</source>
        <translation>{n} guld.</translation>
    </message>
    <message>
        <source>{first} gold for the first, and then {n}.</source>
        <translation>{first} guld för den första, sedan {n}.</translation>
    </message>
</context>
<context>
    <name>BreedPicker</name>
    <message>
        <source>Your next dragon</source>
        <translation>Din nästa drake</translation>
    </message>
    <message>
        <source>Appear at another roost. The chosen breed’s key does the same.</source>
        <translation>Dyk upp vid ett annat näste. Den valda rasens tangent gör samma sak.</translation>
    </message>
    <message>
        <source>Click one, or press its number.</source>
        <translation>Klicka på en, eller tryck dess siffra.</translation>
    </message>
    <message>
        <source>For when this one falls, or is traded in. {key} closes.</source>
        <translation>Till när den här faller eller byts in. {key} stänger.</translation>
    </message>
    <message>
        <source>Press its number, and again for another roost.</source>
        <translation>Tryck dess siffra, och igen för att byta näste.</translation>
    </message>
    <message>
        <source>At roost {n} of {all}</source>
        <translation>Vid näste {n} av {all}</translation>
    </message>
    <message>
        <source>At the starting roost</source>
        <translation>Vid startnästet</translation>
    </message>
    <message>
        <source>Then {n} each</source>
        <translation>Sedan {n} styck</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Upplåst</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Hälsa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Fart</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Skada</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Räckvidd</translation>
    </message>
</context>
<context>
    <name>Breeds</name>
    <message>
        <source>Strong dragons hit hardest.</source>
        <translation>Starka drakar slår hårdast.</translation>
    </message>
    <message>
        <source>Armoured dragons shrug off blows.</source>
        <translation>Pansrade drakar skakar av sig huggen.</translation>
    </message>
    <message>
        <source>Swift dragons fly farthest in a month.</source>
        <translation>Snabba drakar flyger längst på en månad.</translation>
    </message>
    <message>
        <source>Keen dragons are the best at searching and spotting.</source>
        <translation>Vaksamma drakar är bäst på att söka och spana.</translation>
    </message>
    <message>
        <source>Stealthy dragons slip past rivals unseen.</source>
        <translation>Smygande drakar slinker osedda förbi rivaler.</translation>
    </message>
</context>
<context>
    <name>Briefing</name>
    <message>
        <source>The scenarios of this game</source>
        <translation>Scenarier i det här spelet</translation>
    </message>
    <message>
        <source>To the game</source>
        <translation>Till spelet</translation>
    </message>
    <message>
        <source>Close this card (Esc)</source>
        <translation>Stäng kortet (Esc)</translation>
    </message>
    <message>
        <source>The encyclopedia (F12) tells more.</source>
        <translation>Läs mer i uppslagsboken (F12).</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Search</source>
        <translation>Sök</translation>
    </message>
    <message>
        <source>Search the encyclopedia</source>
        <translation>Sök i uppslagsboken</translation>
    </message>
    <message>
        <source>Type a word. Up and Down turn the pages.</source>
        <translation>Skriv ett ord. Bläddra med pil upp och ned.</translation>
    </message>
    <message>
        <source>Articles</source>
        <translation>Artiklar</translation>
    </message>
    <message>
        <source>Nothing is written of that.</source>
        <translation>Om det står inget skrivet.</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Stäng (Esc)</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Uppslagsbok</translation>
    </message>
</context>
<context>
    <name>BuildingTopics</name>
    <message>
        <source>Buildings</source>
        <translation>Byggnader</translation>
    </message>
    <message>
        <source>Buildings stand on flat land within reach of the city centre, and none can rise above its level. A site’s yield is shown before you build. Demolishing returns {percent}% of the last level’s price.</source>
        <translation>Byggnader står på flack mark inom räckhåll från centrum, och ingen kan ha högre nivå än det. En plats avkastning visas innan du bygger. Rivning ger tillbaka {percent}% av den senaste nivåns pris.</translation>
    </message>
    <message>
        <source>Founded by a settler</source>
        <translation>Grundas av en nybyggare</translation>
    </message>
    <message>
        <source>Price: {stores}</source>
        <translation>Pris: {stores}</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Nivå {level}</translation>
    </message>
    <message>
        <source>It covers {size} by {size} squares.</source>
        <translation>Täcker {size} gånger {size} rutor.</translation>
    </message>
    <message>
        <source>Each square under it: {yields}.</source>
        <translation>Varje ruta under: {yields}.</translation>
    </message>
    <message>
        <source>Each square beside it: {yields}.</source>
        <translation>Varje ruta intill: {yields}.</translation>
    </message>
    <message>
        <source>{percent}% more beside a river</source>
        <translation>{percent}% mer vid en flod</translation>
    </message>
    <message>
        <source>{commodity} each turn, for each level</source>
        <translation>{commodity} per runda och nivå</translation>
    </message>
    <message>
        <source>It searches a square and those beside it. The odds are best by mountains and rivers.</source>
        <translation>Söker igenom en ruta och dem intill. Chansen är störst vid berg och floder.</translation>
    </message>
    <message>
        <source>Prospecting</source>
        <translation>Guldletning</translation>
    </message>
    <message>
        <source>It recruits</source>
        <translation>Värvar</translation>
    </message>
    <message>
        <source>Needs {people} people</source>
        <translation>Kräver {people} invånare</translation>
    </message>
    <message>
        <source>Yield ×{times}</source>
        <translation>Avkastning ×{times}</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Back to the start (Esc)</source>
        <translation>Tillbaka till början (Esc)</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Riv</translation>
    </message>
    <message>
        <source>Take the best site</source>
        <translation>Ta bästa platsen</translation>
    </message>
    <message>
        <source>Or click a marked square. Hold Shift to place several. (B)</source>
        <translation>Eller klicka på en markerad ruta. Håll ned Shift för att placera flera. (B)</translation>
    </message>
    <message>
        <source>Best chance of gold on free land</source>
        <translation>Bästa chans till guld på ledig mark</translation>
    </message>
    <message>
        <source>Raise to level {n}</source>
        <translation>Bygg ut till nivå {n}</translation>
    </message>
    <message>
        <source>Key: U</source>
        <translation>Tangent: U</translation>
    </message>
    <message>
        <source>Recruit: {unit}</source>
        <translation>Värva: {unit}</translation>
    </message>
    <message>
        <source>Takes {n} people, and has this building's level.</source>
        <translation>Tar {n} invånare och får byggnadens nivå.</translation>
    </message>
    <message>
        <source>Demolish, and get back {stores} (Delete)</source>
        <translation>Riv, och få tillbaka {stores} (Delete)</translation>
    </message>
    <message>
        <source>Short of workers, it yields {n}% of this.</source>
        <translation>Brist på arbetare: ger bara {n}% av detta.</translation>
    </message>
    <message>
        <source>The next level needs {n} people.</source>
        <translation>Nästa nivå kräver {n} invånare.</translation>
    </message>
    <message>
        <source>Raise the centre first</source>
        <translation>Bygg ut centrum först</translation>
    </message>
</context>
<context>
    <name>ChangedServer</name>
    <message>
        <source>This server has changed</source>
        <translation>Servern har ändrats</translation>
    </message>
    <message>
        <source>The server at {address} claims to be one that you know, but its fingerprint is different. Someone may be posing as it to learn your password. Nothing has been sent.

It was:
{old}

It is now:
{new}

Trust it only if the host made a new certificate, and reads you the same fingerprint.</source>
        <translation>Servern på {address} utger sig för att vara en som du känner, men har ett annat fingeravtryck. Någon kan låtsas vara den för att komma åt ditt lösenord. Inget har skickats.

Förut:
{old}

Nu:
{new}

Lita bara på den om värden har skapat ett nytt certifikat och läser upp samma fingeravtryck för dig.</translation>
    </message>
    <message>
        <source>Another server is at this address</source>
        <translation>En annan server finns på adressen</translation>
    </message>
    <message>
        <source>The server at {address} is not the one that you met there before. Another friend may have that address today, or someone may be after your password. Nothing has been sent.

It was:
{old}

It is now:
{new}

Trust it only if you expect a new server, and its host reads you the same fingerprint.</source>
        <translation>Servern på {address} är inte den som du mötte där förut. En annan vän kan ha adressen i dag, eller så är någon ute efter ditt lösenord. Inget har skickats.

Förut:
{old}

Nu:
{new}

Lita bara på den om du väntar dig en ny server och dess värd läser upp samma fingeravtryck för dig.</translation>
    </message>
    <message>
        <source>Trust the new one</source>
        <translation>Lita på den nya</translation>
    </message>
    <message>
        <source>Stay away</source>
        <translation>Avstå</translation>
    </message>
</context>
<context>
    <name>Charms</name>
    <message>
        <source>{spell}, this month</source>
        <translation>{spell}, denna månad</translation>
    </message>
    <message>
        <source>{spell}, {n} months</source>
        <translation>{spell}, {n} månader</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>turns played</source>
        <translation>spelade rundor</translation>
    </message>
    <message>
        <source>time played</source>
        <translation>speltid</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Choose a player to bring their lines forward.</source>
        <translation>Välj en spelare för att lyfta fram dennes kurvor.</translation>
    </message>
    <message>
        <source>Every player's figures in the turn on show</source>
        <translation>Alla spelares siffror i rundan som visas</translation>
    </message>
</context>
<context>
    <name>Chat</name>
    <message>
        <source>to the team</source>
        <translation>till laget</translation>
    </message>
    <message>
        <source>(watching)</source>
        <translation>(tittar på)</translation>
    </message>
    <message>
        <source>to you</source>
        <translation>till dig</translation>
    </message>
    <message>
        <source>in private</source>
        <translation>privat</translation>
    </message>
    <message>
        <source>to {name}</source>
        <translation>till {name}</translation>
    </message>
</context>
<context>
    <name>ChatButton</name>
    <message>
        <source>Chat, one unread line (F8)</source>
        <translation>Chatt, en oläst rad (F8)</translation>
    </message>
    <message>
        <source>Chat, {n} unread lines (F8)</source>
        <translation>Chatt, {n} olästa rader (F8)</translation>
    </message>
    <message>
        <source>Chat (F8)</source>
        <translation>Chatt (F8)</translation>
    </message>
</context>
<context>
    <name>ChatDrawer</name>
    <message>
        <source>Close the chat (Esc)</source>
        <translation>Stäng chatten (Esc)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chatt</translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Nobody has spoken yet.</source>
        <translation>Ingen har sagt något än.</translation>
    </message>
    <message>
        <source>Choose who hears you</source>
        <translation>Välj vem som hör dig</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Säg något…</translation>
    </message>
    <message>
        <source>What has been said</source>
        <translation>Det som har sagts</translation>
    </message>
    <message>
        <source>Who hears you</source>
        <translation>Vem som hör dig</translation>
    </message>
    <message>
        <source>What you say. Enter sends it</source>
        <translation>Det du säger. Enter skickar</translation>
    </message>
    <message>
        <source>This may not have arrived.</source>
        <translation>Det här kom kanske inte fram.</translation>
    </message>
    <message>
        <source>Send (Enter)</source>
        <translation>Skicka (Enter)</translation>
    </message>
    <message>
        <source>To everyone</source>
        <translation>Till alla</translation>
    </message>
    <message>
        <source>To your team</source>
        <translation>Till ditt lag</translation>
    </message>
    <message>
        <source>Only to {name}</source>
        <translation>Bara till {name}</translation>
    </message>
    <message>
        <source>Choose who is to hear this.</source>
        <translation>Välj vem som ska höra det här.</translation>
    </message>
</context>
<context>
    <name>ChildServer</name>
    <message>
        <source>It ended with status {status}. {log}</source>
        <translation>Den avslutades med status {status}. {log}</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Play solo</source>
        <translation>Spela solo</translation>
    </message>
    <message>
        <source>You against the bots</source>
        <translation>Du mot bottarna</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Lär dig spela</translation>
    </message>
    <message>
        <source>A guided first game</source>
        <translation>Ett första spel med guide</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Var värd</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Gå med</translation>
    </message>
    <message>
        <source>Play on a friend's computer</source>
        <translation>Spela på en väns dator</translation>
    </message>
    <message>
        <source>Host with options: a password, closed registration, another port</source>
        <translation>Var värd med egna val: lösenord, stängd registrering, annan port</translation>
    </message>
    <message>
        <source>Hot-seat</source>
        <translation>Hot-seat</translation>
    </message>
    <message>
        <source>Several players take turns at this computer</source>
        <translation>Flera spelare turas om vid den här datorn</translation>
    </message>
    <message>
        <source>Play by file</source>
        <translation>Spela via fil</translation>
    </message>
    <message>
        <source>One turn at a time, by e-mail or any messenger</source>
        <translation>En runda i taget, via e-post eller valfri chatt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Sound, motion, text size and language (Ctrl+,)</source>
        <translation>Ljud, rörelse, textstorlek och språk (Ctrl+,)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tangenter</translation>
    </message>
    <message>
        <source>The sheet of keys (?)</source>
        <translation>Lista över tangenter (?)</translation>
    </message>
    <message>
        <source>Version {n}</source>
        <translation>Version {n}</translation>
    </message>
    <message>
        <source>Your server is still running</source>
        <translation>Din server är fortfarande igång</translation>
    </message>
    <message>
        <source>Friends join this computer</source>
        <translation>Vänner ansluter till din dator</translation>
    </message>
</context>
<context>
    <name>Chronicle</name>
    <message>
        <source>Every blow, by round</source>
        <translation>Alla hugg, omgång för omgång</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Omgång {round}</translation>
    </message>
    <message>
        <source>{striker} strikes {victim}</source>
        <translation>{striker} träffar {victim}</translation>
    </message>
    <message>
        <source>{name} is slain</source>
        <translation>{name} dräps</translation>
    </message>
    <message>
        <source>{name}’s defence is broken</source>
        <translation>Försvaret i {name} är brutet</translation>
    </message>
    <message>
        <source>{name} flees</source>
        <translation>{name} flyr</translation>
    </message>
    <message>
        <source>Every deed of the battle</source>
        <translation>Stridens alla drag</translation>
    </message>
</context>
<context>
    <name>CitiesScreen</name>
    <message>
        <source>City</source>
        <translation>Stad</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Folk</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Försvar</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Teknik</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>Drakar</translation>
    </message>
    <message>
        <source>Uprising</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Skatt</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Inkomst</translation>
    </message>
    <message>
        <source>Invested</source>
        <translation>Satsat</translation>
    </message>
    <message>
        <source>Your Cities</source>
        <translation>Dina städer</translation>
    </message>
    <message>
        <source>Restless</source>
        <translation>Oroliga</translation>
    </message>
    <message>
        <source>Mark those that may rebel</source>
        <translation>Markera dem som kan göra uppror</translation>
    </message>
    <message>
        <source>Mark a city</source>
        <translation>Markera en stad</translation>
    </message>
    <message>
        <source>{city} and {more} more</source>
        <translation>{city} och {more} till</translation>
    </message>
    <message>
        <source>governor {n}%</source>
        <translation>ståthållare {n}%</translation>
    </message>
</context>
<context>
    <name>CityPanel</name>
    <message>
        <source>Population</source>
        <translation>Folkmängd</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Försvar</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Teknik</translation>
    </message>
    <message>
        <source>{n}%</source>
        <translation>{n}%</translation>
    </message>
    <message>
        <source>The people are content.</source>
        <translation>Folket är nöjt.</translation>
    </message>
    <message>
        <source>It cannot rebel while your dragon is here, but its anger cuts its taxes.</source>
        <translation>Staden kan inte göra uppror medan din drake är här, men vreden minskar skatten.</translation>
    </message>
    <message>
        <source>Your home can rebel this month, and that would end your game. Bring a dragon!</source>
        <translation>Din hemstad kan göra uppror denna månad, och då är du ute. Hämta en drake!</translation>
    </message>
    <message>
        <source>Anger cuts its taxes. A home gives a month's warning before it can rebel.</source>
        <translation>Vreden minskar skatten. En hemstad varnar en månad innan den kan göra uppror.</translation>
    </message>
    <message>
        <source>That is its chance to rebel each month. Lower the tax, or send a dragon.</source>
        <translation>Det är risken för uppror varje månad. Sänk skatten eller skicka en drake.</translation>
    </message>
    <message>
        <source>Uprising</source>
        <translation>Oro</translation>
    </message>
</context>
<context>
    <name>CityRoll</name>
    <message>
        <source>Your cities</source>
        <translation>Dina städer</translation>
    </message>
    <message>
        <source>{city}: {people} people pay {gold} gold at {tax}% tax. Uprising is {uprising}%.</source>
        <translation>{city}: {people} invånare betalar {gold} guld vid {tax}% skatt. Oron är {uprising}%.</translation>
    </message>
    <message>
        <source>uprising {chance}%</source>
        <translation>oro {chance}%</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>lugn</translation>
    </message>
    <message>
        <source>tax {tax}%</source>
        <translation>skatt {tax}%</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Your guide</source>
        <translation>Din guide</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Visa mig</translation>
    </message>
    <message>
        <source>Move the map to the place</source>
        <translation>Flytta kartan till platsen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Nästa</translation>
    </message>
    <message>
        <source>Go on to the next step</source>
        <translation>Gå vidare till nästa steg</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nästa</translation>
    </message>
    <message>
        <source>Fold the guide away, or open it</source>
        <translation>Fäll ihop eller öppna guiden</translation>
    </message>
    <message>
        <source>Step {n} of {all}</source>
        <translation>Steg {n} av {all}</translation>
    </message>
</context>
<context>
    <name>ColoniesScreen</name>
    <message>
        <source>Colony</source>
        <translation>Koloni</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivå</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Folk</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Kö</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Varningar</translation>
    </message>
    <message>
        <source>Your Colonies</source>
        <translation>Dina kolonier</translation>
    </message>
    <message>
        <source>One colony, {people} people</source>
        <translation>En koloni, {people} invånare</translation>
    </message>
    <message>
        <source>{n} colonies, {people} people</source>
        <translation>{n} kolonier, {people} invånare</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Utan jobb</translation>
    </message>
    <message>
        <source>Mark those with an empty queue</source>
        <translation>Markera dem som har tom kö</translation>
    </message>
    <message>
        <source>Troubled</source>
        <translation>Med problem</translation>
    </message>
    <message>
        <source>Mark those with a warning</source>
        <translation>Markera dem som har en varning</translation>
    </message>
</context>
<context>
    <name>Colony</name>
    <message>
        <source>Hungry</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>Crops run low</source>
        <translation>Ont om säd</translation>
    </message>
    <message>
        <source>Queue stuck</source>
        <translation>Kön står still</translation>
    </message>
    <message>
        <source>No room</source>
        <translation>Fullt</translation>
    </message>
    <message>
        <source>Few workers</source>
        <translation>Få arbetare</translation>
    </message>
    <message>
        <source>Discontent</source>
        <translation>Missnöje</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>The queue</source>
        <translation>Kön</translation>
    </message>
    <message>
        <source>Made by buildings</source>
        <translation>Från byggnader</translation>
    </message>
    <message>
        <source>Taxes</source>
        <translation>Skatt</translation>
    </message>
    <message>
        <source>Eaten</source>
        <translation>Äts upp</translation>
    </message>
    <message>
        <source>Made into goods</source>
        <translation>Blir varor</translation>
    </message>
    <message>
        <source>More than can be stored</source>
        <translation>Ryms inte i förrådet</translation>
    </message>
    <message>
        <source>Taxes rise with people and contentment. Gold mines bring more.</source>
        <translation>Skatten ökar med folkmängd och trivsel. Guldgruvor ger mer.</translation>
    </message>
    <message>
        <source>Metal mines bring more.</source>
        <translation>Malmgruvor ger mer.</translation>
    </message>
    <message>
        <source>Mills bring more.</source>
        <translation>Sågverk ger mer.</translation>
    </message>
    <message>
        <source>One crop feeds {n} people. Farms bring more.</source>
        <translation>En säck säd mättar {n} invånare. Gårdar ger mer.</translation>
    </message>
    <message>
        <source>Commerce makes them. Buildings need them from level {n}.</source>
        <translation>Handelshus gör dem. Byggnader kräver dem från nivå {n}.</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>I förråd</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nästa runda</translation>
    </message>
    <message>
        <source>{n} go hungry, and some will leave. Build a farm.</source>
        <translation>{n} går hungriga, och några ger sig av. Bygg en gård.</translation>
    </message>
    <message>
        <source>Every bed is taken. Build or raise housing.</source>
        <translation>Alla sängar är upptagna. Bygg eller bygg ut bostäder.</translation>
    </message>
    <message>
        <source>They grow while there is room and food, and faster when content. Recruits are drawn from them.</source>
        <translation>De blir fler så länge det finns plats och mat, och fortare om de trivs. Rekryter tas bland dem.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Nu</translation>
    </message>
    <message>
        <source>Room next turn</source>
        <translation>Plats nästa runda</translation>
    </message>
    <message>
        <source>Needed for level {n}</source>
        <translation>Krävs för nivå {n}</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Folk</translation>
    </message>
    <message>
        <source>Workers needed</source>
        <translation>Arbetare som behövs</translation>
    </message>
    <message>
        <source>Once the queue is done</source>
        <translation>När kön är klar</translation>
    </message>
    <message>
        <source>The emptiest building works at</source>
        <translation>Sämst bemannade byggnaden går på</translation>
    </message>
    <message>
        <source>Farms are filled first. The other buildings share who is left, and yield less if short.</source>
        <translation>Gårdar bemannas först. Övriga byggnader delar på resten och ger mindre vid brist.</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Arbetare</translation>
    </message>
    <message>
        <source>Taverns</source>
        <translation>Krogar</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Trängsel</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Normalt</translation>
    </message>
    <message>
        <source>Heading for</source>
        <translation>På väg mot</translation>
    </message>
    <message>
        <source>Taxes and growth follow it. It moves by at most {n} a turn.</source>
        <translation>Skatt och tillväxt följer den. Den ändras med högst {n} per runda.</translation>
    </message>
    <message>
        <source>Contentment</source>
        <translation>Trivsel</translation>
    </message>
    <message>
        <source>A queue holds at most {n} jobs.</source>
        <translation>En kö rymmer högst {n} jobb.</translation>
    </message>
    <message>
        <source>That unit needs a building: {building}.</source>
        <translation>Den enheten kräver en byggnad: {building}.</translation>
    </message>
    <message>
        <source>No building is below the centre's level.</source>
        <translation>Ingen byggnad har lägre nivå än centrum.</translation>
    </message>
    <message>
        <source>Scores each turn, and caps all other levels.</source>
        <translation>Ger poäng varje runda och sätter taket för alla andra nivåer.</translation>
    </message>
    <message>
        <source>Feeds the people. Best on grass beside a river.</source>
        <translation>Mättar folket. Bäst på gräs vid en flod.</translation>
    </message>
    <message>
        <source>Digs metals. Best at the foot of mountains.</source>
        <translation>Bryter metall. Bäst vid foten av berg.</translation>
    </message>
    <message>
        <source>Digs gold where prospectors found it. A rich find yields more.</source>
        <translation>Bryter guld där guldletare har hittat det. Ett rikt fynd ger mer.</translation>
    </message>
    <message>
        <source>Saws wood. Best deep in forest or jungle, beside a river.</source>
        <translation>Sågar trä. Bäst djupt inne i skog eller djungel, vid en flod.</translation>
    </message>
    <message>
        <source>Makes goods, which high levels and artillery need.</source>
        <translation>Gör varor, som höga nivåer och artilleri kräver.</translation>
    </message>
    <message>
        <source>Shelters the defenders, and trains soldiers of its own level.</source>
        <translation>Skyddar försvararna och utbildar soldater av sin egen nivå.</translation>
    </message>
    <message>
        <source>Lets the colony grow, and recruits settlers.</source>
        <translation>Låter kolonin växa och värvar nybyggare.</translation>
    </message>
    <message>
        <source>Cheers the people, and recruits explorers.</source>
        <translation>Muntrar upp folket och värvar utforskare.</translation>
    </message>
    <message>
        <source>Draws immigrants, and may convert tribes nearby.</source>
        <translation>Lockar invandrare och kan omvända stammar i närheten.</translation>
    </message>
    <message>
        <source>Builds ships. It stands on the ocean, beside flat land.</source>
        <translation>Bygger skepp. Ligger i havet, intill flack mark.</translation>
    </message>
    <message>
        <source>Searches a square and those round it. Gold is likeliest beside mountains and rivers.</source>
        <translation>Söker igenom en ruta och dem runt om. Guld finns oftast vid berg och floder.</translation>
    </message>
    <message>
        <source>Prospect</source>
        <translation>Leta guld</translation>
    </message>
    <message>
        <source>Gives back {stores}</source>
        <translation>Ger tillbaka {stores}</translation>
    </message>
    <message>
        <source>All the land in reach is prospected.</source>
        <translation>All mark inom räckhåll är genomsökt.</translation>
    </message>
    <message>
        <source>No free square has known gold. Prospect first.</source>
        <translation>Ingen ledig ruta har känt guld. Leta guld först.</translation>
    </message>
    <message>
        <source>No free, sheltered shore is in reach.</source>
        <translation>Ingen ledig, skyddad strand finns inom räckhåll.</translation>
    </message>
    <message>
        <source>It needs four free, flat squares together.</source>
        <translation>Det krävs fyra lediga, flacka rutor intill varandra.</translation>
    </message>
    <message>
        <source>No free, flat land is in reach.</source>
        <translation>Ingen ledig, flack mark finns inom räckhåll.</translation>
    </message>
    <message>
        <source>A lost building</source>
        <translation>En förlorad byggnad</translation>
    </message>
    <message>
        <source>Demolish: {building}</source>
        <translation>Riv: {building}</translation>
    </message>
    <message>
        <source>not soon</source>
        <translation>dröjer</translation>
    </message>
    <message>
        <source>Waits for the jobs ahead</source>
        <translation>Väntar på jobben före</translation>
    </message>
    <message>
        <source>Waits for {stores}</source>
        <translation>Väntar på {stores}</translation>
    </message>
    <message>
        <source>Waits until there are {n} people</source>
        <translation>Väntar tills det finns {n} invånare</translation>
    </message>
    <message>
        <source>Waits for the builders</source>
        <translation>Väntar på byggarna</translation>
    </message>
    <message>
        <source>Waits for a free berth</source>
        <translation>Väntar på ledigt logi</translation>
    </message>
    <message>
        <source>Your nation has all the units it may</source>
        <translation>Din nation får inte ha fler enheter</translation>
    </message>
    <message>
        <source>Not ready within {n} turns. {reason}.</source>
        <translation>Inte klart inom {n} rundor. {reason}.</translation>
    </message>
    <message>
        <source>Ready {when}. {reason}.</source>
        <translation>Klart {when}. {reason}.</translation>
    </message>
    <message>
        <source>Ready next turn.</source>
        <translation>Klart nästa runda.</translation>
    </message>
    <message>
        <source>Room for people</source>
        <translation>Plats för invånare</translation>
    </message>
    <message>
        <source>Reach, in squares</source>
        <translation>Räckvidd i rutor</translation>
    </message>
    <message>
        <source>Jobs a turn</source>
        <translation>Jobb per runda</translation>
    </message>
    <message>
        <source>{commodity} a turn</source>
        <translation>{commodity} per runda</translation>
    </message>
    <message>
        <source>Berths for units</source>
        <translation>Logi för enheter</translation>
    </message>
    <message>
        <source>Immigrants a turn</source>
        <translation>Invandrare per runda</translation>
    </message>
    <message>
        <source>Trades a turn</source>
        <translation>Affärer per runda</translation>
    </message>
    <message>
        <source>Militia</source>
        <translation>Milis</translation>
    </message>
    <message>
        <source>Hits stopped by the walls</source>
        <translation>Träffar som murarna stoppar</translation>
    </message>
    <message>
        <source>Level of its ships</source>
        <translation>Skeppens nivå</translation>
    </message>
</context>
<context>
    <name>ColonyLand</name>
    <message>
        <source>The colony's land</source>
        <translation>Kolonins mark</translation>
    </message>
    <message>
        <source>{n}% chance of gold on free land</source>
        <translation>{n}% chans till guld på ledig mark</translation>
    </message>
    <message>
        <source>{stores} a turn</source>
        <translation>{stores} per runda</translation>
    </message>
    <message>
        <source>{building}, to be demolished</source>
        <translation>{building}, ska rivas</translation>
    </message>
    <message>
        <source>{building}: {stores} a turn</source>
        <translation>{building}: {stores} per runda</translation>
    </message>
    <message>
        <source>{ground}, with gold of grade {n}</source>
        <translation>{ground}, med guld av halt {n}</translation>
    </message>
    <message>
        <source>{ground}, with no gold</source>
        <translation>{ground}, utan guld</translation>
    </message>
</context>
<context>
    <name>ColonyScreen</name>
    <message>
        <source>To the map</source>
        <translation>Till kartan</translation>
    </message>
    <message>
        <source>Show this colony on the map (Esc)</source>
        <translation>Visa kolonin på kartan (Esc)</translation>
    </message>
    <message>
        <source>Previous colony (Page Up)</source>
        <translation>Föregående koloni (Page Up)</translation>
    </message>
    <message>
        <source>Type a new name. It is taken as the turn ends.</source>
        <translation>Skriv ett nytt namn. Det gäller när rundan slutar.</translation>
    </message>
    <message>
        <source>Next colony (Page Down)</source>
        <translation>Nästa koloni (Page Down)</translation>
    </message>
    <message>
        <source>Level {n}</source>
        <translation>Nivå {n}</translation>
    </message>
    <message>
        <source>The jobs cannot be done in that order. {reason}</source>
        <translation>Jobben kan inte göras i den ordningen. {reason}</translation>
    </message>
</context>
<context>
    <name>ColonyTopics</name>
    <message>
        <source>Commodities</source>
        <translation>Resurser</translation>
    </message>
    <message>
        <source>Each colony keeps its own stores, up to {most} of each commodity, and pays for its own jobs.</source>
        <translation>Varje koloni har egna förråd, med upp till {most} av varje resurs, och betalar sina egna jobb.</translation>
    </message>
    <message>
        <source>Colonies</source>
        <translation>Kolonier</translation>
    </message>
    <message>
        <source>A colony grows round its city centre. Feed and house its people, give them work, and raise the centre as soon as there are enough of them: every level earns points in every turn.</source>
        <translation>En koloni växer runt sitt centrum. Ge invånarna mat, bostad och arbete, och bygg ut centrum så snart de är tillräckligt många: varje nivå ger poäng varje runda.</translation>
    </message>
    <message>
        <source>The queue</source>
        <translation>Kön</translation>
    </message>
    <message>
        <source>Jobs are done in order, {jobs} a turn in a new colony. One that must wait holds up those behind it.</source>
        <translation>Jobben görs i ordning, {jobs} per runda i en ny koloni. Ett som måste vänta håller upp dem bakom.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Tillväxt</translation>
    </message>
    <message>
        <source>The people grow by {percent}% a turn at the usual contentment, as far as there is room and food.</source>
        <translation>Folkmängden växer med {percent}% per runda vid normal trivsel, så långt plats och mat räcker.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Mat</translation>
    </message>
    <message>
        <source>One crop feeds {people} people for a turn. Of the unfed or homeless, {percent}% leave each turn.</source>
        <translation>En säck säd mättar {people} invånare i en runda. Av dem som saknar mat eller bostad ger sig {percent}% av varje runda.</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Arbetare</translation>
    </message>
    <message>
        <source>A building that is short of workers yields less. Farms are filled first.</source>
        <translation>En byggnad med för få arbetare ger mindre. Gårdar bemannas först.</translation>
    </message>
    <message>
        <source>Contentment</source>
        <translation>Trivsel</translation>
    </message>
    <message>
        <source>Taxes and growth follow it. It is usually {usual}, less 1 for every {crowd} people and {hunger} in hunger; taverns raise it.</source>
        <translation>Skatt och tillväxt följer den. Den är normalt {usual}, minus 1 per {crowd} invånare och {hunger} vid hunger; krogar höjer den.</translation>
    </message>
    <message>
        <source>It moves by at most {swing} a turn</source>
        <translation>Den ändras med högst {swing} per runda</translation>
    </message>
    <message>
        <source>Recruits</source>
        <translation>Rekryter</translation>
    </message>
    <message>
        <source>A new unit takes people from the colony, which always keeps {least}. It waits if the centre has no lodging free.</source>
        <translation>En ny enhet tar invånare från kolonin, som alltid behåller {least}. Den får vänta om centrum saknar ledigt logi.</translation>
    </message>
    <message>
        <source>The currency. At the usual contentment, every {people} people pay 1 a turn in taxes.</source>
        <translation>Valutan. Vid normal trivsel betalar {people} invånare tillsammans 1 i skatt per runda.</translation>
    </message>
    <message>
        <source>Ore for tools, arms and the heavier buildings.</source>
        <translation>Malm till verktyg, vapen och tyngre byggnader.</translation>
    </message>
    <message>
        <source>Timber for buildings and ships.</source>
        <translation>Virke till byggnader och skepp.</translation>
    </message>
    <message>
        <source>Food. One crop feeds {people} people for a turn.</source>
        <translation>Mat. En säck säd mättar {people} invånare i en runda.</translation>
    </message>
    <message>
        <source>Made from other commodities. A building of level {level} costs {goods}, and each level above as many more.</source>
        <translation>Görs av andra resurser. En byggnad på nivå {level} kostar {goods}, och varje nivå däröver lika många till.</translation>
    </message>
    <message>
        <source>Gathers it from the land, as much as the site gives.</source>
        <translation>Hämtar det ur marken, så mycket som platsen ger.</translation>
    </message>
    <message>
        <source>Makes {n} a turn for each level.</source>
        <translation>Ger {n} per runda och nivå.</translation>
    </message>
    <message>
        <source>Uses {n} a turn for each level.</source>
        <translation>Förbrukar {n} per runda och nivå.</translation>
    </message>
    <message>
        <source>In buildings, for each level</source>
        <translation>I byggnader, per nivå</translation>
    </message>
    <message>
        <source>In units, for each level</source>
        <translation>I enheter, per nivå</translation>
    </message>
</context>
<context>
    <name>Comforts</name>
    <message>
        <source>The standard settings are in use</source>
        <translation>Standardinställningarna används</translation>
    </message>
    <message>
        <source>Sound is off (Ctrl+M)</source>
        <translation>Ljudet är av (Ctrl+M)</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Ljudet är på</translation>
    </message>
    <message>
        <source>Your settings could not be saved</source>
        <translation>Dina inställningar kunde inte sparas</translation>
    </message>
</context>
<context>
    <name>CommandingScreen</name>
    <message>
        <source>Stop all missions</source>
        <translation>Stoppa alla uppdrag</translation>
    </message>
    <message>
        <source>Every unit keeps its mission, and stands still until you untick this (H)</source>
        <translation>Alla enheter behåller sina uppdrag men står stilla tills du kryssar ur här (H)</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spelet är slut.</translation>
    </message>
    <message>
        <source>You are only watching.</source>
        <translation>Du tittar bara på.</translation>
    </message>
    <message>
        <source>Choose a unit first.</source>
        <translation>Välj först en enhet.</translation>
    </message>
    <message>
        <source>No leader or ship within a square can hold that.</source>
        <translation>Ingen ledare och inget skepp inom en ruta kan ta med det.</translation>
    </message>
    <message>
        <source>Join whom?</source>
        <translation>Följa vem?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>Concerns</name>
    <message>
        <source>The treasury runs dry this month</source>
        <translation>Skattkammaren sinar denna månad</translation>
    </message>
    <message>
        <source>The treasury runs dry in {n} months</source>
        <translation>Skattkammaren sinar om {n} månader</translation>
    </message>
    <message>
        <source>Nothing is left to cut. Take a city, or tax harder.</source>
        <translation>Det finns inget mer att spara in på. Ta en stad eller höj skatten.</translation>
    </message>
    <message>
        <source>The cure: {cuts}.</source>
        <translation>Botemedlet: {cuts}.</translation>
    </message>
    <message>
        <source>It helps, but is not enough, to: {cuts}.</source>
        <translation>Det här hjälper, men räcker inte: {cuts}.</translation>
    </message>
    <message>
        <source>Save gold</source>
        <translation>Spara guld</translation>
    </message>
    <message>
        <source>Your home is unguarded</source>
        <translation>Din hemstad är obevakad</translation>
    </message>
    <message>
        <source>A rival dragon is near. If home falls, you are out.</source>
        <translation>En rivals drake är nära. Faller hemstaden är du ute.</translation>
    </message>
    <message>
        <source>{n} rival dragons are near. If home falls, you are out.</source>
        <translation>{n} rivaldrakar är nära. Faller hemstaden är du ute.</translation>
    </message>
    <message>
        <source>Only its walls defend it. If it falls, you are out.</source>
        <translation>Bara murarna försvarar den. Faller den är du ute.</translation>
    </message>
    <message>
        <source>Call {dragon} home</source>
        <translation>Kalla hem {dragon}</translation>
    </message>
    <message>
        <source>{city} may rebel</source>
        <translation>{city} kan göra uppror</translation>
    </message>
    <message>
        <source>{n} cities may rebel</source>
        <translation>{n} städer kan göra uppror</translation>
    </message>
    <message>
        <source>Uprising in {city} will be {chance}%.</source>
        <translation>Oron i {city} blir {chance}%.</translation>
    </message>
    <message>
        <source>Appoint a governor</source>
        <translation>Utse ståthållare</translation>
    </message>
    <message>
        <source>Appoint {n} governors</source>
        <translation>Utse {n} ståthållare</translation>
    </message>
    <message>
        <source>Send {dragon} to guard</source>
        <translation>Låt {dragon} vakta</translation>
    </message>
    <message>
        <source>A dragon is idle</source>
        <translation>En drake är sysslolös</translation>
    </message>
    <message>
        <source>{n} dragons are idle</source>
        <translation>{n} drakar är sysslolösa</translation>
    </message>
    <message>
        <source>Not needed on guard: {dragons}</source>
        <translation>Behövs inte som vakt: {dragons}</translation>
    </message>
    <message>
        <source>Send to explore</source>
        <translation>Låt utforska</translation>
    </message>
    <message>
        <source>{gold} gold and {mana} mana a month go to no spell.</source>
        <translation>{gold} guld och {mana} mana i månaden går inte till någon besvärjelse.</translation>
    </message>
    <message>
        <source>The research budget is wasted</source>
        <translation>Forskningsbudgeten slösas bort</translation>
    </message>
    <message>
        <source>Stop spending</source>
        <translation>Sluta betala</translation>
    </message>
    <message>
        <source>You are giving your flagship away</source>
        <translation>Du ger bort ditt flaggskepp</translation>
    </message>
    <message>
        <source>You will be out as this month ends.</source>
        <translation>Du är ute när månaden är slut.</translation>
    </message>
    <message>
        <source>Keep {dragon}</source>
        <translation>Behåll {dragon}</translation>
    </message>
    <message>
        <source>Your flagship went unfed</source>
        <translation>Ditt flaggskepp blev utan mat</translation>
    </message>
    <message>
        <source>There is gold to feed it this month.</source>
        <translation>Guldet räcker till mat den här månaden.</translation>
    </message>
    <message>
        <source>If {dragon} deserts, you are out.</source>
        <translation>Rymmer {dragon} är du ute.</translation>
    </message>
    <message>
        <source>It has about {chance}% to win. If it dies, you are out.</source>
        <translation>Chansen att vinna är runt {chance}%. Dör det är du ute.</translation>
    </message>
    <message>
        <source>It has almost no chance. If it dies, you are out.</source>
        <translation>Det har nästan ingen chans. Dör det är du ute.</translation>
    </message>
    <message>
        <source>Your flagship is sent into a risky attack</source>
        <translation>Ditt flaggskepp gör ett riskabelt anfall</translation>
    </message>
    <message>
        <source>Keep it at anchor</source>
        <translation>Låt det ligga för ankar</translation>
    </message>
    <message>
        <source>It will be pulled back to the chain.</source>
        <translation>Det dras tillbaka till kedjan.</translation>
    </message>
    <message>
        <source>If it is sunk, you are out.</source>
        <translation>Om det sänks är du ute.</translation>
    </message>
    <message>
        <source>Your flagship is sent into battle</source>
        <translation>Ditt flaggskepp skickas i strid</translation>
    </message>
    <message>
        <source>An enemy ship can reach it. Escorts must share its square.</source>
        <translation>Ett fiendeskepp kan nå det. Eskorten måste stå på samma ruta.</translation>
    </message>
    <message>
        <source>Your flagship is in danger</source>
        <translation>Ditt flaggskepp är i fara</translation>
    </message>
    <message>
        <source>Your flagship has stepped past its leash</source>
        <translation>Ditt flaggskepp har gått längre än kopplet räcker</translation>
    </message>
    <message>
        <source>A rival dragon can reach {dragon} this month.</source>
        <translation>En rivals drake kan nå {dragon} den här månaden.</translation>
    </message>
    <message>
        <source>{n} rival dragons can reach {dragon} this month.</source>
        <translation>{n} rivaldrakar kan nå {dragon} den här månaden.</translation>
    </message>
    <message>
        <source>Rivals are near your flagship</source>
        <translation>Rivaler är nära ditt flaggskepp</translation>
    </message>
    <message>
        <source>Call a guard home</source>
        <translation>Kalla hem en vakt</translation>
    </message>
    <message>
        <source>Call {n} guards home</source>
        <translation>Kalla hem {n} vakter</translation>
    </message>
    <message>
        <source>Your flagship is badly hurt</source>
        <translation>Ditt flaggskepp är svårt skadat</translation>
    </message>
    <message>
        <source>{dragon} has under half its health. It heals fastest at home.</source>
        <translation>{dragon} har under halv hälsa och läker fortast hemma.</translation>
    </message>
    <message>
        <source>Rest at home</source>
        <translation>Vila hemma</translation>
    </message>
    <message>
        <source>Your flagship is sent past its leash</source>
        <translation>Flaggskeppets koppel räcker inte</translation>
    </message>
    <message>
        <source>It will be pulled back to the chain, and lose its goal.</source>
        <translation>Det dras tillbaka till kedjan och mister sitt mål.</translation>
    </message>
    <message>
        <source>If a spell speeds it, a rival dragon can reach {dragon} this month.</source>
        <translation>Med en besvärjelse som ger fart kan en rivals drake nå {dragon} den här månaden.</translation>
    </message>
    <message>
        <source>If spells speed them, {n} rival dragons can reach {dragon} this month.</source>
        <translation>Med besvärjelser som ger fart kan {n} rivaldrakar nå {dragon} den här månaden.</translation>
    </message>
    <message>
        <source>Keep {dragon} home</source>
        <translation>Håll {dragon} hemma</translation>
    </message>
    <message>
        <source>A dragon is left out in the frost</source>
        <translation>En drake är ute i frosten</translation>
    </message>
    <message>
        <source>{n} dragons are left out in the frost</source>
        <translation>{n} drakar är ute i frosten</translation>
    </message>
    <message>
        <source>{n} weariness a month, for: {dragons}</source>
        <translation>{n} trötthet i månaden för {dragons}</translation>
    </message>
    <message>
        <source>Call to the hearth</source>
        <translation>Kalla till härden</translation>
    </message>
    <message>
        <source>The frost reaches {city} in {date}</source>
        <translation>Frosten når {city} i {date}</translation>
    </message>
    <message>
        <source>The frost reaches {n} cities, from {date}</source>
        <translation>Frosten når {n} städer från {date}</translation>
    </message>
    <message>
        <source>{city} is starving</source>
        <translation>{city} svälter</translation>
    </message>
    <message>
        <source>{n} cities are starving</source>
        <translation>{n} städer svälter</translation>
    </message>
    <message>
        <source>Frost takes {n}% of people and defence a month. The middle freezes last.</source>
        <translation>Frosten tar {n}% av folk och försvar i månaden. Mitten fryser sist.</translation>
    </message>
    <message>
        <source>No enemy is in sight of a colony</source>
        <translation>Ingen fiende syns från någon koloni</translation>
    </message>
    <message>
        <source>Everyone is fed</source>
        <translation>Alla är mätta</translation>
    </message>
    <message>
        <source>Your people are content</source>
        <translation>Ditt folk trivs</translation>
    </message>
    <message>
        <source>No colony lacks work</source>
        <translation>Ingen koloni saknar arbete</translation>
    </message>
    <message>
        <source>Nothing hinders your trade</source>
        <translation>Inget hindrar din handel</translation>
    </message>
    <message>
        <source>No unit is idle</source>
        <translation>Ingen enhet är ledig</translation>
    </message>
    <message>
        <source>No landmark waits for a name</source>
        <translation>Inget landmärke väntar på ett namn</translation>
    </message>
    <message>
        <source>The enemy is near {colony}</source>
        <translation>Fienden är nära {colony}</translation>
    </message>
    <message>
        <source>The enemy is near {n} colonies</source>
        <translation>Fienden är nära {n} kolonier</translation>
    </message>
    <message>
        <source>Near {colony}: {units}. Soldiers in its centre and a fort help to hold it.</source>
        <translation>Nära {colony}: {units}. Soldater i centrum och ett fort hjälper dig att hålla kolonin.</translation>
    </message>
    <message>
        <source>{colony} will go hungry</source>
        <translation>{colony} kommer att svälta</translation>
    </message>
    <message>
        <source>{n} colonies will go hungry</source>
        <translation>{n} kolonier kommer att svälta</translation>
    </message>
    <message>
        <source>{colony} lacks crops for {people} of its people, and the hungry leave.</source>
        <translation>{colony} saknar säd till {people} av invånarna, och de hungriga ger sig av.</translation>
    </message>
    <message>
        <source>Build a farm first</source>
        <translation>Bygg en gård först</translation>
    </message>
    <message>
        <source>{colony} is discontented</source>
        <translation>Missnöje i {colony}</translation>
    </message>
    <message>
        <source>{n} colonies are discontented</source>
        <translation>Missnöje i {n} kolonier</translation>
    </message>
    <message>
        <source>{colony} pays and grows only {share}% as much as a content colony.</source>
        <translation>{colony} betalar och växer bara {share}% så mycket som en nöjd koloni.</translation>
    </message>
    <message>
        <source>Build a tavern first</source>
        <translation>Bygg en krog först</translation>
    </message>
    <message>
        <source>A colony is building nothing</source>
        <translation>En koloni bygger ingenting</translation>
    </message>
    <message>
        <source>{n} colonies are building nothing</source>
        <translation>{n} kolonier bygger ingenting</translation>
    </message>
    <message>
        <source>With an empty queue: {colonies}</source>
        <translation>Med tom kö: {colonies}</translation>
    </message>
    <message>
        <source>All missions are stopped</source>
        <translation>Alla uppdrag är stoppade</translation>
    </message>
    <message>
        <source>No unit moves until you start them again.</source>
        <translation>Ingen enhet rör sig förrän du startar dem igen.</translation>
    </message>
    <message>
        <source>Start the missions</source>
        <translation>Starta uppdragen</translation>
    </message>
    <message>
        <source>A unit is idle</source>
        <translation>En enhet är ledig</translation>
    </message>
    <message>
        <source>{n} units are idle</source>
        <translation>{n} enheter är lediga</translation>
    </message>
    <message>
        <source>With no mission: {units}</source>
        <translation>Utan uppdrag: {units}</translation>
    </message>
    <message>
        <source>Send the scouts exploring</source>
        <translation>Skicka ut utforskarna</translation>
    </message>
    <message>
        <source>A landmark has no name</source>
        <translation>Ett landmärke saknar namn</translation>
    </message>
    <message>
        <source>{n} landmarks have no name</source>
        <translation>{n} landmärken saknar namn</translation>
    </message>
    <message>
        <source>Yours to name, as you were there first: {landmarks}</source>
        <translation>Du var först och får välja namn: {landmarks}</translation>
    </message>
    <message>
        <source>A crate may be seized</source>
        <translation>En låda kan beslagtas</translation>
    </message>
    <message>
        <source>{n} crates may be seized</source>
        <translation>{n} lådor kan beslagtas</translation>
    </message>
    <message>
        <source>An enemy waits on the route of {cargo}. Your soldiers or ships there would escort it.</source>
        <translation>En fiende väntar längs rutten för {cargo}. Har du soldater eller skepp där eskorterar de lasten.</translation>
    </message>
    <message>
        <source>A standing trade cannot be made</source>
        <translation>En stående affär kan inte göras</translation>
    </message>
    <message>
        <source>{n} standing trades cannot be made</source>
        <translation>{n} stående affärer kan inte göras</translation>
    </message>
    <message>
        <source>Cancel what waits</source>
        <translation>Stryk det som väntar</translation>
    </message>
</context>
<context>
    <name>ContestTopics</name>
    <message>
        <source>Points and winning</source>
        <translation>Poäng och seger</translation>
    </message>
    <message>
        <source>Only equal scores tie. Rivals see your total, and nothing of its parts.</source>
        <translation>Bara lika poäng ger delad seger. Rivaler ser din summa, men inte dess delar.</translation>
    </message>
    <message>
        <source>Your nation</source>
        <translation>Din nation</translation>
    </message>
    <message>
        <source>Its bonuses raise these four, and its abilities earn points of their own.</source>
        <translation>Dess bonusar höjer dessa fyra, och dess förmågor ger egna poäng.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Lag</translation>
    </message>
    <message>
        <source>A team wins with its best player.</source>
        <translation>Ett lag vinner med sin bästa spelare.</translation>
    </message>
    <message>
        <source>Going out</source>
        <translation>Att åka ut</translation>
    </message>
    <message>
        <source>A nation with no colony, no settler and no soldier is out. The last team left wins.</source>
        <translation>En nation utan koloni, nybyggare och soldat är ute. Det sista laget som är kvar vinner.</translation>
    </message>
    <message>
        <source>War and peace</source>
        <translation>Krig och fred</translation>
    </message>
    <message>
        <source>All nations begin at peace. War and peace are made on the Nations screen, and take effect as a turn ends.</source>
        <translation>Alla nationer börjar i fred. Krig och fred avgörs under Nationer och träder i kraft när rundan slutar.</translation>
    </message>
    <message>
        <source>Declaring war</source>
        <translation>Att förklara krig</translation>
    </message>
    <message>
        <source>One side’s word is enough. The other is told as the turn ends, so nobody is struck without warning.</source>
        <translation>Ena sidans ord räcker. Den andra får veta det när rundan slutar, så ingen anfalls utan varning.</translation>
    </message>
    <message>
        <source>At war</source>
        <translation>I krig</translation>
    </message>
    <message>
        <source>Either side may destroy the other’s units, and take or burn its colonies.</source>
        <translation>Båda sidor får förgöra den andras enheter och inta eller bränna dess kolonier.</translation>
    </message>
    <message>
        <source>Making peace</source>
        <translation>Att sluta fred</translation>
    </message>
    <message>
        <source>An offer stands until it is withdrawn. The war ends when both want peace, and each keeps what it has taken.</source>
        <translation>Ett anbud gäller tills det dras tillbaka. Kriget slutar när båda vill ha fred, och var och en behåller det den har tagit.</translation>
    </message>
    <message>
        <source>You cannot make war on your own team.</source>
        <translation>Du kan inte föra krig mot ditt eget lag.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Strid</translation>
    </message>
    <message>
        <source>A battle is fought on a board of three files and four ranks. A side wins by clearing the board, or by reaching the flag in the middle of the enemy’s home rank. After {rounds} rounds night falls, and the defender holds the field. You can watch each of your battles from the log.</source>
        <translation>En strid utkämpas på ett bräde med tre kolumner och fyra rader. En sida vinner genom att rensa brädet eller nå fanan mitt på fiendens hemrad. Efter {rounds} omgångar faller natten, och försvararen håller fältet. Du kan se alla dina strider från loggen.</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>För hand</translation>
    </message>
    <message>
        <source>Tick “Fight battles by hand” under the list of units, and you lead your own battles as the turn ends, against the host’s battle clock. At zero the computer takes over.</source>
        <translation>Kryssa i ”Strid för hand” under listan med enheter, så leder du dina egna strider när rundan slutar, mot värdens stridsklocka. Vid noll tar datorn över.</translation>
    </message>
    <message>
        <source>Drawing up</source>
        <translation>Uppställning</translation>
    </message>
    <message>
        <source>A square holds {room} fighters. Those who find no room on the home rank wait in reserve.</source>
        <translation>En ruta rymmer {room} kämpar. De som inte får plats på hemraden väntar i reserven.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>En omgång</translation>
    </message>
    <message>
        <source>The attacker goes first. Each fighter may move or strike, and a side has {strikes} strikes, with {more} more for each level of its leader.</source>
        <translation>Anfallaren börjar. Varje kämpe får flytta eller attackera, och en sida har {strikes} attacker, plus {more} för varje nivå hos sin ledare.</translation>
    </message>
    <message>
        <source>A strike</source>
        <translation>En attack</translation>
    </message>
    <message>
        <source>It is several shots, and each that hits takes 1 health.</source>
        <translation>Den består av flera skott, och varje träff tar 1 hälsa.</translation>
    </message>
    <message>
        <source>Striking a square that was struck this round from another adds {aim} to the percent chance</source>
        <translation>Mot en ruta som redan attackerats från en annan i samma omgång ökar chansen med {aim} procentenheter</translation>
    </message>
    <message>
        <source>A colony’s defence</source>
        <translation>En kolonis försvar</translation>
    </message>
    <message>
        <source>At least {militia} militia turn out, of the fort’s level, with the soldiers in and beside the centre.</source>
        <translation>En milis på minst {militia} rycker ut, av fortets nivå, tillsammans med soldaterna i och intill centrum.</translation>
    </message>
    <message>
        <source>Each fort level stops {percent}% of hits on the home rank, up to {most}%</source>
        <translation>Varje nivå i fortet stoppar {percent}% av träffarna på hemraden, upp till {most}%</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Reträtt</translation>
    </message>
    <message>
        <source>It saves whoever still stands, but nobody retreats from home. The unarmed are lost with their last soldier.</source>
        <translation>Den räddar alla som står kvar, men ingen retirerar från sitt hem. De obeväpnade går förlorade med sin sista soldat.</translation>
    </message>
</context>
<context>
    <name>CouncilScreen</name>
    <message>
        <source>The other players</source>
        <translation>De andra spelarna</translation>
    </message>
    <message>
        <source>You rule alone.</source>
        <translation>Du härskar ensam.</translation>
    </message>
    <message>
        <source>The Council</source>
        <translation>Rådet</translation>
    </message>
    <message>
        <source>In a team with {names}</source>
        <translation>I lag med {names}</translation>
    </message>
    <message>
        <source>In no team</source>
        <translation>Utan lag</translation>
    </message>
    <message>
        <source>One part</source>
        <translation>En del</translation>
    </message>
    <message>
        <source>{n} parts</source>
        <translation>{n} delar</translation>
    </message>
    <message>
        <source>No part</source>
        <translation>Ingen del</translation>
    </message>
    <message>
        <source>If {wizard} gets your flagship, you are out as this month ends, and your realm is destroyed.</source>
        <translation>Får {wizard} ditt flaggskepp är du ute när månaden är slut, och ditt rike går under.</translation>
    </message>
    <message>
        <source>Give your flagship away?</source>
        <translation>Ge bort ditt flaggskepp?</translation>
    </message>
    <message>
        <source>Give it, and lose</source>
        <translation>Ge bort och förlora</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behåll</translation>
    </message>
</context>
<context>
    <name>CountIn</name>
    <message>
        <source>Play begins in {n}</source>
        <translation>Spelet börjar om {n}</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>Gör dig redo</translation>
    </message>
</context>
<context>
    <name>Countdown</name>
    <message>
        <source>Time left to plan. At zero your orders are sent as they stand.</source>
        <translation>Tid kvar att planera. Vid noll skickas dina order som de är.</translation>
    </message>
    <message>
        <source>second</source>
        <translation>sekund</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>sek.</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minuter</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>timmar</translation>
    </message>
    <message>
        <source>days</source>
        <translation>dagar</translation>
    </message>
</context>
<context>
    <name>Counter</name>
    <message>
        <source>Your offer: {terms}</source>
        <translation>Ditt bud: {terms}</translation>
    </message>
    <message>
        <source>You are only watching, and have no colony to trade from.</source>
        <translation>Du tittar bara på, och har ingen koloni att handla från.</translation>
    </message>
    <message>
        <source>No other nation is left in the game.</source>
        <translation>Ingen annan nation är kvar i spelet.</translation>
    </message>
    <message>
        <source>Trade is done by colonies, and you have none.</source>
        <translation>Det är kolonier som handlar, och du har ingen.</translation>
    </message>
    <message>
        <source>Found one with a settler. It can then trade with tribes nearby, with your other colonies, on the market and, once it has a dock, with the mother country.</source>
        <translation>Grunda en med en nybyggare. Sedan kan den handla med stammar i närheten, med dina andra kolonier, på marknaden och, när den har en hamn, med moderlandet.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>{colony} can trade with them now.</source>
        <translation>{colony} kan handla med dem nu.</translation>
    </message>
    <message>
        <source>Trade from there</source>
        <translation>Handla därifrån</translation>
    </message>
    <message>
        <source>Your offer from {colony}, at {price} gold for {lot}, stands until turn {turn}.</source>
        <translation>Ditt bud från {colony}, på {price} guld för {lot}, gäller till runda {turn}.</translation>
    </message>
    <message>
        <source>It leaves the market as the turn ends. This turn's answers are still met.</source>
        <translation>Det lämnar marknaden när rundan slutar. Den här rundans svar gäller ändå.</translation>
    </message>
    <message>
        <source>The market holds {escrow} for it, and gives back what is not taken up.</source>
        <translation>Marknaden håller {escrow} för budet, och lämnar tillbaka det som blir över.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behåll det</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Dra tillbaka</translation>
    </message>
    <message>
        <source>To the colony</source>
        <translation>Till kolonin</translation>
    </message>
    <message>
        <source>To the map</source>
        <translation>Till kartan</translation>
    </message>
    <message>
        <source>To the nations</source>
        <translation>Till nationerna</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Open the curtain (Ctrl+Enter)</source>
        <translation>Öppna ridån (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>{game} · The end</source>
        <translation>{game} · Slutet</translation>
    </message>
    <message>
        <source>{game} · Turn {n}</source>
        <translation>{game} · Runda {n}</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Spelet är slut</translation>
    </message>
    <message>
        <source>All here are ready</source>
        <translation>Alla här är klara</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Lämna över till {name}</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Jag är {name}</translation>
    </message>
    <message>
        <source>Each of you can see how it ended.</source>
        <translation>Var och en av er kan se hur det slutade.</translation>
    </message>
    <message>
        <source>Everyone else, look away.</source>
        <translation>Alla andra tittar bort.</translation>
    </message>
    <message>
        <source>Waiting for {names}.</source>
        <translation>Väntar på {names}.</translation>
    </message>
    <message>
        <source>The next turn is on its way.</source>
        <translation>Nästa runda är på väg.</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Spara och lämna</translation>
    </message>
    <message>
        <source>Everyone's seat and orders are kept, and you can go on from the list of games</source>
        <translation>Allas platser och order sparas, och ni kan fortsätta från listan med spel</translation>
    </message>
</context>
<context>
    <name>Decrees</name>
    <message>
        <source>Decrees</source>
        <translation>Påbud</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Skatt</translation>
    </message>
    <message>
        <source>A governor sets the tax</source>
        <translation>Ståthållare sätter skatten</translation>
    </message>
    <message>
        <source>Each month, the highest tax that leaves no uprising, even while you are away.</source>
        <translation>Varje månad den högsta skatt som inte ger någon oro, även när du är borta.</translation>
    </message>
    <message>
        <source>Invest in defence</source>
        <translation>Satsa på försvar</translation>
    </message>
    <message>
        <source>Invest in tech</source>
        <translation>Satsa på teknik</translation>
    </message>
    <message>
        <source>gold a month</source>
        <translation>guld i månaden</translation>
    </message>
    <message>
        <source>people</source>
        <translation>invånare</translation>
    </message>
    <message>
        <source>uprising</source>
        <translation>oro</translation>
    </message>
    <message>
        <source>Defence fights attacking dragons. At {price} gold a point, it gains {points} a month.</source>
        <translation>Försvaret slåss mot anfallande drakar. Med {price} guld per poäng ökar det med {points} i månaden.</translation>
    </message>
    <message>
        <source>Tech raises income, defence and mana. At {price} gold a point, it gains {points} a month.</source>
        <translation>Teknik höjer inkomst, försvar och mana. Med {price} guld per poäng ökar den med {points} i månaden.</translation>
    </message>
    <message>
        <source>{gold} gold</source>
        <translation>{gold} guld</translation>
    </message>
    <message>
        <source>It can rise no further, so nothing is spent.</source>
        <translation>Högre går det inte, så inget betalas.</translation>
    </message>
    <message>
        <source>Brings {gold} gold. Uprising changes by {change} a month, with {unrest} from the vault.</source>
        <translation>Ger {gold} guld. Oron ändras med {change} i månaden, varav {unrest} från valvet.</translation>
    </message>
    <message>
        <source>Brings {gold} gold, but above {calm}% uprising grows: {change} a month.</source>
        <translation>Ger {gold} guld, men över {calm}% växer oron: {change} i månaden.</translation>
    </message>
    <message>
        <source>Brings {gold} gold. Uprising grows only above {calm}%, and a low tax draws people.</source>
        <translation>Ger {gold} guld. Oron växer bara över {calm}%, och låg skatt lockar folk.</translation>
    </message>
    <message>
        <source>{n}%</source>
        <translation>{n}%</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>No dragon is idle.</source>
        <translation>Ingen drake är sysslolös.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>DiplomacyTopics</name>
    <message>
        <source>Treaties</source>
        <translation>Fördrag</translation>
    </message>
    <message>
        <source>Standing rises one level at a time, by an offer that is accepted within {n} turns. Either side can lower it alone, and war breaks any treaty. Only the two know of it.</source>
        <translation>Relationen stiger en nivå i taget, genom ett erbjudande som godtas inom {n} rundor. Båda sidor kan sänka den på egen hand, och krig bryter alla fördrag. Bara de två känner till den.</translation>
    </message>
    <message>
        <source>A city centre of level {level}, {people} people in all, and time for the war before the last turn.</source>
        <translation>Ett centrum på nivå {level}, {people} invånare totalt, och tid för kriget före sista rundan.</translation>
    </message>
    <message>
        <source>It is sighted after {turns} turns, lands, and marches on your greatest colony. It has {least} soldiers of level {level}, and one more for every {people} of your people, up to {most}.</source>
        <translation>Den siktas efter {turns} rundor, landstiger och tågar mot din största koloni. Den har {least} soldater på nivå {level}, och en till per {people} av dina invånare, upp till {most}.</translation>
    </message>
    <message>
        <source>Once it is ashore you can attack it. At the colony it meets the militia, the fort and all soldiers in or beside the centre. It gives up after {n} assaults.</source>
        <translation>När den är i land kan du anfalla den. Vid kolonin möter den milisen, fortet och alla soldater i eller intill centrum. Den ger upp efter {n} stormningar.</translation>
    </message>
    <message>
        <source>It takes {share}% of the colony’s stores and sails home. You are loyal again, without the points, and must wait {n} turns to declare anew.</source>
        <translation>Den tar {share}% av kolonins förråd och seglar hem. Du är lojal igen, utan poängen, och måste vänta {n} rundor innan du kan utropa självständighet på nytt.</translation>
    </message>
    <message>
        <source>Independence</source>
        <translation>Självständighet</translation>
    </message>
    <message>
        <source>Independence is declared on the Nations screen, and all are told. It is worth {points} points for as long as it lasts, and ends trade with the mother country.</source>
        <translation>Självständighet utropas under Nationer, och alla får veta det. Den är värd {points} poäng så länge den varar, och gör slut på handeln med moderlandet.</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>Vad som krävs</translation>
    </message>
    <message>
        <source>The royal army</source>
        <translation>Kungens armé</translation>
    </message>
    <message>
        <source>Beating it</source>
        <translation>Att besegra den</translation>
    </message>
    <message>
        <source>If it wins</source>
        <translation>Om den vinner</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Welcome, wizard! Whoever holds all three parts of the Talisman wins, and your dragons do the work. Click one of them.</source>
        <translation>Välkommen, trollkarl! Den som har Talismanens alla tre delar vinner, och dina drakar gör jobbet. Klicka på en av dem.</translation>
    </message>
    <message>
        <source>{dragon} attacks on arrival. Orders stand until you change them: press Ready.</source>
        <translation>{dragon} anfaller vid ankomsten. Order gäller tills du ändrar dem: tryck på Klar.</translation>
    </message>
    <message>
        <source>Cities pay the taxes that feed your dragons. Right-click {city} to conquer it.</source>
        <translation>Städerna betalar skatten som föder dina drakar. Högerklicka på {city} för att erövra staden.</translation>
    </message>
    <message>
        <source>Press Ready until your explorer sights a free city.</source>
        <translation>Tryck på Klar tills din utforskare får syn på en fri stad.</translation>
    </message>
    <message>
        <source>No free city is in sight. Give the dragon the mission Explore.</source>
        <translation>Ingen fri stad är i sikte. Ge draken uppdraget Utforska.</translation>
    </message>
    <message>
        <source>Everyone plans at once, and then the month plays out. No clock runs here: press Ready.</source>
        <translation>Alla planerar samtidigt, och sedan spelas månaden. Här tickar ingen klocka: tryck på Klar.</translation>
    </message>
    <message>
        <source>Every nest is full. Press Ready until an egg hatches.</source>
        <translation>Alla reden är fulla. Tryck på Klar tills ett ägg kläcks.</translation>
    </message>
    <message>
        <source>You will need more dragons. Open Eggs.</source>
        <translation>Du kommer att behöva fler drakar. Öppna Ägg.</translation>
    </message>
    <message>
        <source>Only an egg in a nest hatches. Add one.</source>
        <translation>Bara ägg som ligger i ett rede kläcks. Lägg dit ett.</translation>
    </message>
    <message>
        <source>Open Eggs.</source>
        <translation>Öppna Ägg.</translation>
    </message>
    <message>
        <source>Drag the heat up. A hotter egg hatches sooner, but costs more and gives a weaker dragon.</source>
        <translation>Dra upp värmen. Ett varmare ägg kläcks fortare, men kostar mer och ger en svagare drake.</translation>
    </message>
    <message>
        <source>A wizard needs spells. Open Research.</source>
        <translation>En trollkarl behöver besvärjelser. Öppna Forskning.</translation>
    </message>
    <message>
        <source>Study costs gold or mana every month. Give it some gold.</source>
        <translation>Forskning kostar guld eller mana varje månad. Ge den lite guld.</translation>
    </message>
    <message>
        <source>What a spell does is secret until you have learnt it. Try {spell}.</source>
        <translation>Vad en besvärjelse gör är hemligt tills du har lärt dig den. Prova {spell}.</translation>
    </message>
    <message>
        <source>Drag the tax to {calm}%. Any higher, and the city grows angry and may rebel.</source>
        <translation>Dra skatten till {calm}%. Blir den högre ilsknar staden till och kan göra uppror.</translation>
    </message>
    <message>
        <source>To look at a city, first let go of the dragon (Esc).</source>
        <translation>Släpp först draken (Esc) för att titta på en stad.</translation>
    </message>
    <message>
        <source>{city} is yours. Click it to set its tax.</source>
        <translation>{city} är din. Klicka på staden för att sätta skatten.</translation>
    </message>
    <message>
        <source>Press Ready until your spell is learnt.</source>
        <translation>Tryck på Klar tills du har lärt dig besvärjelsen.</translation>
    </message>
    <message>
        <source>You have learnt a spell! Open Spells.</source>
        <translation>Du har lärt dig en besvärjelse! Öppna Magi.</translation>
    </message>
    <message>
        <source>Pick a target and press Cast. It takes effect as the month ends.</source>
        <translation>Välj ett mål och tryck på Kasta. Den verkar när månaden är slut.</translation>
    </message>
    <message>
        <source>Click the place where the spell is to fall.</source>
        <translation>Klicka där besvärjelsen ska slå ned.</translation>
    </message>
    <message>
        <source>It lacks mana or a target. Choose another spell, or wait a month.</source>
        <translation>Det saknas mana eller mål. Välj en annan besvärjelse eller vänta en månad.</translation>
    </message>
    <message>
        <source>The research budget is spent even with nothing to study. Open Research.</source>
        <translation>Forskningsbudgeten går åt även när inget studeras. Öppna Forskning.</translation>
    </message>
    <message>
        <source>Stop spending, or choose another spell.</source>
        <translation>Sluta betala eller välj en ny besvärjelse.</translation>
    </message>
    <message>
        <source>Every search gives a clue in the log, and shrinks the violet. {dragon} follows the clues alone: press Ready.</source>
        <translation>Varje sökning ger en ledtråd i loggen och krymper det violetta. {dragon} följer ledtrådarna själv: tryck på Klar.</translation>
    </message>
    <message>
        <source>The parts wake one by one. Press Ready until the next one does.</source>
        <translation>Delarna vaknar en i taget. Tryck på Klar tills nästa vaknar.</translation>
    </message>
    <message>
        <source>Rumours and clues say that a part lies in the violet. Right-click there to search.</source>
        <translation>Rykten och ledtrådar säger att en del ligger i det violetta. Högerklicka där för att söka.</translation>
    </message>
    <message>
        <source>A part is awake, but nobody knows where. Right-click open land to search for clues.</source>
        <translation>En del har vaknat, men ingen vet var. Högerklicka på öppen mark för att söka ledtrådar.</translation>
    </message>
    <message>
        <source>{dragon} has found a part, and whoever kills it takes the part. Send it home.</source>
        <translation>{dragon} har hittat en del, och den som dödar draken tar delen. Skicka hem draken.</translation>
    </message>
    <message>
        <source>{dragon} carries a part! Click it.</source>
        <translation>{dragon} bär på en del! Klicka på draken.</translation>
    </message>
    <message>
        <source>Choose Store, and it leaves the part in your vault.</source>
        <translation>Välj Lämna, så lägger draken delen i ditt valv.</translation>
    </message>
    <message>
        <source>Press Ready until {dragon} is home.</source>
        <translation>Tryck på Klar tills {dragon} är hemma.</translation>
    </message>
    <message>
        <source>Now for a second part. {hint}</source>
        <translation>Dags för del nummer två. {hint}</translation>
    </message>
    <message>
        <source>Keep your two parts, and the third tears free and comes to you. Press Ready to the end!</source>
        <translation>Behåll dina två delar, så sliter sig den tredje loss och kommer till dig. Tryck på Klar ända till slutet!</translation>
    </message>
    <message>
        <source>Good. Press Done.</source>
        <translation>Bra. Tryck på OK.</translation>
    </message>
    <message>
        <source>You have no dragon. Press Ready until an egg hatches.</source>
        <translation>Du har ingen drake. Tryck på Klar tills ett ägg kläcks.</translation>
    </message>
    <message>
        <source>Go back to the Map.</source>
        <translation>Gå tillbaka till Karta.</translation>
    </message>
    <message>
        <source>Press Done to give these orders.</source>
        <translation>Tryck på OK för att ge dessa order.</translation>
    </message>
    <message>
        <source>Click {dragon} to give it orders.</source>
        <translation>Klicka på {dragon} för att ge order.</translation>
    </message>
    <message>
        <source>Press Change mission to see all its orders.</source>
        <translation>Tryck på Byt uppdrag för att se drakens alla order.</translation>
    </message>
</context>
<context>
    <name>DirectoryScreen</name>
    <message>
        <source>Choose a unit to give it a mission.</source>
        <translation>Välj en enhet för att ge den ett uppdrag.</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>Visa på kartan</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Enheter</translation>
    </message>
    <message>
        <source>Drag a unit onto a leader or a ship to load it, or below the list to set it down. By keyboard: Ctrl+X, then Ctrl+V on the holder; L sets it down.</source>
        <translation>Dra en enhet till en ledare eller ett skepp, eller under listan för att släppa av den. Tangenter: Ctrl+X, Ctrl+V på bäraren; L släpper av.</translation>
    </message>
    <message>
        <source>{n} of at most {most}</source>
        <translation>{n} av högst {most}</translation>
    </message>
</context>
<context>
    <name>DraftScreen</name>
    <message>
        <source>Changes count as you leave, or the month ends.</source>
        <translation>Ändringar gäller när du går ut eller månaden tar slut.</translation>
    </message>
    <message>
        <source>Orders stand until you change them.</source>
        <translation>Order gäller tills du ändrar dem.</translation>
    </message>
    <message>
        <source>The bills cannot be paid: warm eggs will be lost.</source>
        <translation>Räkningarna kan inte betalas: varma ägg går förlorade.</translation>
    </message>
    <message>
        <source>Treasury after all bills: {gold} this month.</source>
        <translation>Skattkammaren efter alla räkningar: {gold} denna månad.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Back to the map without these changes (Esc)</source>
        <translation>Tillbaka till kartan utan dessa ändringar (Esc)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Give these orders and go back to the map (Enter)</source>
        <translation>Ge dessa order och gå tillbaka till kartan (Enter)</translation>
    </message>
</context>
<context>
    <name>Dragging</name>
    <message>
        <source>Drop on a leader, a ship or a square.</source>
        <translation>Släpp på en ledare, ett skepp eller en ruta.</translation>
    </message>
</context>
<context>
    <name>DragonBar</name>
    <message>
        <source>Your dragons</source>
        <translation>Dina drakar</translation>
    </message>
    <message>
        <source>Double-click opens its cave. Ctrl-click makes a group.</source>
        <translation>Dubbelklick öppnar grottan. Ctrl-klick bildar en grupp.</translation>
    </message>
</context>
<context>
    <name>DragonCard</name>
    <message>
        <source>Stealth</source>
        <translation>Smygande</translation>
    </message>
    <message>
        <source>Courage</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>A stealthy dragon is harder to spot, but slower.</source>
        <translation>En smygande drake är svårare att upptäcka, men långsammare.</translation>
    </message>
    <message>
        <source>At 0 it flees at its first wound. At 100 it fights to the death.</source>
        <translation>Vid 0 flyr den vid första såret. Vid 100 slåss den till döden.</translation>
    </message>
    <message>
        <source>Change mission</source>
        <translation>Byt uppdrag</translation>
    </message>
    <message>
        <source>Choose its mission, see its waypoints, or rename it.</source>
        <translation>Välj drakens uppdrag, se dess delmål eller byt namn på den.</translation>
    </message>
    <message>
        <source>Fly home</source>
        <translation>Flyg hem</translation>
    </message>
    <message>
        <source>Fly home and stay there.</source>
        <translation>Flyg hem och stanna där.</translation>
    </message>
    <message>
        <source>Areas a month and the chance of being spotted, on plains; the health at which it flees.</source>
        <translation>Rutor per månad och risken att upptäckas, på slätt; hälsan då den flyr.</translation>
    </message>
    <message>
        <source>Click the map to plan a quest, or right-click to go at once. Shift+right-click adds a waypoint. Ctrl-click makes a group.</source>
        <translation>Klicka på kartan för att planera ett uppdrag, eller högerklicka för att flyga direkt. Shift+högerklick ger ett delmål. Ctrl-klick bildar en grupp.</translation>
    </message>
    <message>
        <source>Clear the choice (Esc)</source>
        <translation>Avmarkera (Esc)</translation>
    </message>
    <message>
        <source>and one more</source>
        <translation>och en till</translation>
    </message>
    <message>
        <source>and {n} more</source>
        <translation>och {n} till</translation>
    </message>
    <message>
        <source>{stage}, {breed}</source>
        <translation>{stage}, {breed}</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Hälsa</translation>
    </message>
    <message>
        <source>Weariness</source>
        <translation>Trötthet</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Styrka</translation>
    </message>
</context>
<context>
    <name>DragonTopics</name>
    <message>
        <source>An egg's colour tells its breed. The figures are a hatchling's at a quality of 100%.

Strength deals damage and armour softens it. Perception finds parts and spots rivals; from {n} a dragon sees one area further.</source>
        <translation>Äggets färg visar rasen. Siffrorna gäller en nykläckt drake med 100% kvalitet.

Styrka ger skada och pansar dämpar den. Vaksamhet hittar delar och upptäcker rivaler; från {n} ser draken en ruta längre.</translation>
    </message>
    <message>
        <source>Breeds</source>
        <translation>Raser</translation>
    </message>
    <message>
        <source>A dragon's maturity is its age in months, and {victory} more for each victory. Every 12 of it add {growth}% to its health and strength, up to {most}%.

Each month on land it heals {healing}% and sheds {rest} weariness; at home, {home_healing}% and {home_rest}.</source>
        <translation>En drakes mognad är dess ålder i månader, plus {victory} för varje seger. För var 12:e poäng ökar hälsa och styrka med {growth}%, upp till {most}%.

Varje månad på land läker den {healing}% och blir av med {rest} trötthet; hemma {home_healing}% och {home_rest}.</translation>
    </message>
    <message>
        <source>Ages</source>
        <translation>Åldrar</translation>
    </message>
    <message>
        <source>Choose a dragon and right-click its goal. It conquers a city, guards one of your own, searches open land, or hunts a rival dragon. Shift adds a waypoint.

Change mission opens all its orders.</source>
        <translation>Välj en drake och högerklicka på målet. Den erövrar en stad, vaktar en av dina egna, söker på öppen mark eller jagar en rivals drake. Shift lägger till ett delmål.

Byt uppdrag öppnar alla dess order.</translation>
    </message>
    <message>
        <source>Assault the city at the goal.</source>
        <translation>Storma staden vid målet.</translation>
    </message>
    <message>
        <source>Look for a part, and follow its clues.</source>
        <translation>Leta efter en del och följ ledtrådarna.</translation>
    </message>
    <message>
        <source>Stay at the goal and fight intruders.</source>
        <translation>Stanna vid målet och bekämpa inkräktare.</translation>
    </message>
    <message>
        <source>Fly to unexplored land, choosing its own way.</source>
        <translation>Flyg till outforskat land på egen hand.</translation>
    </message>
    <message>
        <source>Follow a rival dragon, and fight it.</source>
        <translation>Följ en rivals drake och anfall den.</translation>
    </message>
    <message>
        <source>Fly round its waypoints, again and again.</source>
        <translation>Flyg runt mellan delmålen, om och om igen.</translation>
    </message>
    <message>
        <source>Fly home until healed, then resume.</source>
        <translation>Flyg hem och läk, fortsätt sedan.</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Uppdrag</translation>
    </message>
    <message>
        <source>A battle begins when a dragon spots an enemy in its area, unless it is searching, resting or carrying a part.

In each round up to {front} dragons a side strike one enemy each, and all blows land together.</source>
        <translation>En strid börjar när en drake upptäcker en fiende i sin ruta, om den inte söker, vilar eller bär på en del.

I varje omgång slår upp till {front} drakar per sida mot var sin fiende, och alla hugg träffar samtidigt.</translation>
    </message>
    <message>
        <source>Blows</source>
        <translation>Hugg</translation>
    </message>
    <message>
        <source>Damage comes of strength, give or take {luck}%. An armour of {armour} halves it.</source>
        <translation>Skadan beror på styrkan, plus minus {luck}%. Ett pansar på {armour} halverar den.</translation>
    </message>
    <message>
        <source>Courage</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>At 0 a dragon flees at its first wound. At 100, or defending home, it fights to the death.</source>
        <translation>Vid 0 flyr en drake vid första såret. Vid 100, eller när den försvarar hemmet, slåss den till döden.</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Smygande</translation>
    </message>
    <message>
        <source>Stealth and cover lower the chance of being spotted. Full stealth costs {n}% of speed.</source>
        <translation>Smygande och skyddande terräng minskar risken att upptäckas. Fullt smygande kostar {n}% av farten.</translation>
    </message>
    <message>
        <source>Weariness</source>
        <translation>Trötthet</translation>
    </message>
    <message>
        <source>An area flown adds {area}, a round fought {round}. At 100 a dragon is {slow}% slower and {weak}% weaker.</source>
        <translation>Varje flugen ruta ger {area}, varje stridsomgång {round}. Vid 100 är draken {slow}% långsammare och {weak}% svagare.</translation>
    </message>
    <message>
        <source>Assaults</source>
        <translation>Stormningar</translation>
    </message>
    <message>
        <source>A city's defence fights beside its guards. It falls when that is spent and one attacker's side is left.</source>
        <translation>Stadens försvar slåss jämte dess vakter. Staden faller när det är slut och bara en anfallares sida är kvar.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Strid</translation>
    </message>
    <message>
        <source>Health {health} · strength {strength} · armour {armour} · speed {speed} · perception {perception} · stealth {stealth}</source>
        <translation>Hälsa {health} · styrka {strength} · pansar {armour} · fart {speed} · vaksamhet {perception} · smygande {stealth}</translation>
    </message>
    <message>
        <source>From a maturity of {n}.</source>
        <translation>Från mognad {n}.</translation>
    </message>
    <message>
        <source>Eats {away} gold a month, or {home} at home</source>
        <translation>Äter för {away} guld i månaden, eller {home} hemma</translation>
    </message>
</context>
<context>
    <name>DragonsScreen</name>
    <message>
        <source>Dragon</source>
        <translation>Drake</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Slag</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Hälsa</translation>
    </message>
    <message>
        <source>Weary</source>
        <translation>Trött</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Styrka</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Uppdrag</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Läge</translation>
    </message>
    <message>
        <source>Your Dragons</source>
        <translation>Dina drakar</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Lediga</translation>
    </message>
    <message>
        <source>Mark those with nothing to do</source>
        <translation>Markera dem som inget har att göra</translation>
    </message>
    <message>
        <source>Worn out</source>
        <translation>Slitna</translation>
    </message>
    <message>
        <source>Mark the badly hurt and the weary</source>
        <translation>Markera de svårt skadade och de trötta</translation>
    </message>
    <message>
        <source>Mark a dragon</source>
        <translation>Markera en drake</translation>
    </message>
    <message>
        <source>{dragon} and {more} more</source>
        <translation>{dragon} och {more} till</translation>
    </message>
    <message>
        <source>Pick a goal on the map</source>
        <translation>Välj mål på kartan</translation>
    </message>
    <message>
        <source>Then click or right-click the goal.</source>
        <translation>Klicka eller högerklicka sedan på målet.</translation>
    </message>
    <message>
        <source>Send them to unexplored land.</source>
        <translation>Skicka dem till outforskat land.</translation>
    </message>
    <message>
        <source>Heal at home, then go on as before.</source>
        <translation>Läk hemma och fortsätt sedan som förut.</translation>
    </message>
    <message>
        <source>Guard home</source>
        <translation>Vakta hem</translation>
    </message>
    <message>
        <source>Fly home and stay there.</source>
        <translation>Flyg hem och stanna där.</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mer…</translation>
    </message>
    <message>
        <source>All their orders (Enter)</source>
        <translation>Alla deras order (Enter)</translation>
    </message>
    <message>
        <source>{stage}, {breed}</source>
        <translation>{stage}, {breed}</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>Flaggskepp</translation>
    </message>
    <message>
        <source>No task</source>
        <translation>Ledig</translation>
    </message>
</context>
<context>
    <name>Drawer</name>
    <message>
        <source>Begun: it cannot be dropped now. Its effect is unknown until it is researched.</source>
        <translation>Påbörjad: den kan inte väljas bort nu. Dess verkan är okänd tills forskningen är klar.</translation>
    </message>
    <message>
        <source>Takes {energy} energy. Its effect is unknown until it is researched.</source>
        <translation>Kräver {energy} energi. Dess verkan är okänd tills forskningen är klar.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Tom</translation>
    </message>
    <message>
        <source>This school has no spell of this level.</source>
        <translation>Skolan har ingen besvärjelse på den här nivån.</translation>
    </message>
    <message>
        <source>Level {level} opens at a skill of {skill} in this school.</source>
        <translation>Nivå {level} öppnas vid färdighet {skill} i den här skolan.</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Låst</translation>
    </message>
    <message>
        <source>{spell}, level {level}</source>
        <translation>{spell}, nivå {level}</translation>
    </message>
</context>
<context>
    <name>EggChamber</name>
    <message>
        <source>Lower the hottest fires just enough to lose no egg.</source>
        <translation>Dämpa de hetaste eldarna just så mycket att inget ägg går förlorat.</translation>
    </message>
    <message>
        <source>The treasury runs dry in {month}, and an egg would be lost.</source>
        <translation>Skattkammaren sinar i {month}, och då går ett ägg förlorat.</translation>
    </message>
    <message>
        <source>The treasury runs dry in {month}, and {n} eggs would be lost.</source>
        <translation>Skattkammaren sinar i {month}, och då går {n} ägg förlorade.</translation>
    </message>
    <message>
        <source>Less heat is not enough: raise taxes, spend less, or send dragons out, where they eat less.</source>
        <translation>Lägre värme räcker inte: höj skatten, dra ned på utgifterna eller skicka ut drakar, så äter de mindre.</translation>
    </message>
    <message>
        <source>When a month's bills cannot be paid, every fire goes out.</source>
        <translation>När en månads räkningar inte kan betalas slocknar alla eldar.</translation>
    </message>
    <message>
        <source>Lower to a safe heat</source>
        <translation>Sänk till säker värme</translation>
    </message>
    <message>
        <source>Every nest is taken. Wait for an egg to hatch.</source>
        <translation>Alla reden är upptagna. Vänta tills ett ägg kläcks.</translation>
    </message>
</context>
<context>
    <name>Encyclopedia</name>
    <message>
        <source>Encyclopedia</source>
        <translation>Uppslagsbok</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>Copy</source>
        <translation>Kopiera</translation>
    </message>
    <message>
        <source>A host who enters this code gets the same land again.</source>
        <translation>En värd som anger den här koden får samma land igen.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagram</translation>
    </message>
    <message>
        <source>Every player’s gold, cities, dragons and magic, month by month</source>
        <translation>Alla spelares guld, städer, drakar och magi, månad för månad</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repris</translation>
    </message>
    <message>
        <source>Every nation’s score, colonies, people and gold, turn by turn</source>
        <translation>Alla nationers poäng, kolonier, folk och guld, runda för runda</translation>
    </message>
    <message>
        <source>The whole game again, through anyone’s eyes or with the fog lifted</source>
        <translation>Hela spelet igen, med vems ögon du vill eller utan dimma</translation>
    </message>
    <message>
        <source>No nation is left standing, and nobody wins.</source>
        <translation>Ingen nation står kvar, och ingen vinner.</translation>
    </message>
    <message>
        <source>The winning score has been reached.</source>
        <translation>Vinstpoängen har nåtts.</translation>
    </message>
    <message>
        <source>Every rival nation has fallen.</source>
        <translation>Alla rivaliserande nationer har fallit.</translation>
    </message>
    <message>
        <source>Every rival flagship has fallen.</source>
        <translation>Alla rivalers flaggskepp har fallit.</translation>
    </message>
    <message>
        <source>The last turn is over, and all whose flagships stand have won.</source>
        <translation>Sista rundan är slut, och alla som har sitt flaggskepp kvar har vunnit.</translation>
    </message>
    <message>
        <source>The last turn is over, and the best score decides.</source>
        <translation>Sista rundan är slut, och högst poäng avgör.</translation>
    </message>
    <message>
        <source>{names} wins with {score} points.</source>
        <translation>{names} vinner med {score} poäng.</translation>
    </message>
    <message>
        <source>{names} share the victory.</source>
        <translation>{names} delar segern.</translation>
    </message>
    <message>
        <source>You share the victory with {names}.</source>
        <translation>Du delar segern med {names}.</translation>
    </message>
    <message>
        <source>You win with {score} points.</source>
        <translation>Du vinner med {score} poäng.</translation>
    </message>
    <message>
        <source>{name}, a Trickster, had {points} more than rivals saw.</source>
        <translation>{name}, en Bluffmakare, hade {points} mer än rivalerna såg.</translation>
    </message>
    <message>
        <source>{name}, a Gambler, pays for a bank of {points}.</source>
        <translation>{name}, en Vågspelare, får betala för en pott på {points}.</translation>
    </message>
    <message>
        <source>fell in turn {turn}</source>
        <translation>föll i runda {turn}</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Se dig om</translation>
    </message>
    <message>
        <source>Close this card (Esc)</source>
        <translation>Stäng kortet (Esc)</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Lämna spelet</translation>
    </message>
    <message>
        <source>Get up from this table</source>
        <translation>Res dig från bordet</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Oavgjort</translation>
    </message>
    <message>
        <source>Map code</source>
        <translation>Kartkod</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Slutställning</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Seger</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Nederlag</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Spelet är slut</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spelet är slut.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopierat</translation>
    </message>
</context>
<context>
    <name>Entrance</name>
    <message>
        <source>Wizard</source>
        <translation>Trollkarl</translation>
    </message>
    <message>
        <source>Waking the dragons…</source>
        <translation>Väcker drakarna…</translation>
    </message>
    <message>
        <source>Starting your server…</source>
        <translation>Startar din server…</translation>
    </message>
    <message>
        <source>This is not the server that you knew, so nothing was sent to it.</source>
        <translation>Det här är inte servern du kände, så inget skickades till den.</translation>
    </message>
    <message>
        <source>Connecting to {server}…</source>
        <translation>Ansluter till {server}…</translation>
    </message>
    <message>
        <source>The game could not start.</source>
        <translation>Spelet kunde inte starta.</translation>
    </message>
</context>
<context>
    <name>ErrandsPanel</name>
    <message>
        <source>Open</source>
        <translation>Öppna</translation>
    </message>
    <message>
        <source>Open the colony (Enter)</source>
        <translation>Öppna kolonin (Enter)</translation>
    </message>
    <message>
        <source>Raise centre</source>
        <translation>Höj centrum</translation>
    </message>
    <message>
        <source>Raise the centre by one level</source>
        <translation>Bygg ut centrum en nivå</translation>
    </message>
    <message>
        <source>Raise lowest</source>
        <translation>Höj lägsta</translation>
    </message>
    <message>
        <source>Raise the lowest building; of equals, the one that makes most</source>
        <translation>Bygg ut byggnaden med lägst nivå; vid lika den som ger mest</translation>
    </message>
    <message>
        <source>Recruit: {unit}</source>
        <translation>Värva: {unit}</translation>
    </message>
    <message>
        <source>Build on the best site</source>
        <translation>Bygg på bästa platsen</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>Värva</translation>
    </message>
    <message>
        <source>Empty the queue</source>
        <translation>Töm kön</translation>
    </message>
    <message>
        <source>Remove every job of the marked colonies</source>
        <translation>Ta bort alla jobb i de markerade kolonierna</translation>
    </message>
    <message>
        <source>Mark a colony</source>
        <translation>Markera en koloni</translation>
    </message>
    <message>
        <source>{n} colonies</source>
        <translation>{n} kolonier</translation>
    </message>
    <message>
        <source>{unit}: {price} and {n} people at level 1. It needs a building: {building}.</source>
        <translation>{unit}: {price} och {n} invånare på nivå 1. Kräver en byggnad: {building}.</translation>
    </message>
</context>
<context>
    <name>EstatePage</name>
    <message>
        <source>Gold</source>
        <translation>Guld</translation>
    </message>
    <message>
        <source>Eggs</source>
        <translation>Ägg</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>Drakar</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städer</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>Mana recovery</source>
        <translation>Manatillväxt</translation>
    </message>
    <message>
        <source>City share</source>
        <translation>Andel städer</translation>
    </message>
    <message>
        <source>Dragon share</source>
        <translation>Andel drakar</translation>
    </message>
    <message>
        <source>Tech in your cities raises it.</source>
        <translation>Teknik i dina städer höjer den.</translation>
    </message>
    <message>
        <source>Your share of the cities that you know of.</source>
        <translation>Din andel av de städer du känner till.</translation>
    </message>
    <message>
        <source>Your share of the dragons that you know of.</source>
        <translation>Din andel av de drakar du känner till.</translation>
    </message>
    <message>
        <source>who has no realm</source>
        <translation>som saknar rike</translation>
    </message>
    <message>
        <source>whose realm has fallen</source>
        <translation>vars rike har fallit</translation>
    </message>
    <message>
        <source>who rules from {city}</source>
        <translation>som härskar från {city}</translation>
    </message>
    <message>
        <source>{mana} of {most}</source>
        <translation>{mana} av {most}</translation>
    </message>
    <message>
        <source>{change} a month</source>
        <translation>{change} i månaden</translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share}%</translation>
    </message>
    <message>
        <source>Score {score} of {goal}</source>
        <translation>Poäng {score} av {goal}</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <translation>Poäng {score}</translation>
    </message>
    <message>
        <source>A part scores {part}, a city {city}, a dragon {dragon} and a spell {spell}.</source>
        <translation>En del ger {part} poäng, en stad {city}, en drake {dragon} och en besvärjelse {spell}.</translation>
    </message>
    <message>
        <source>Month {month} of {limit}. After the last, the best score wins.</source>
        <translation>Månad {month} av {limit}. Efter den sista vinner högsta poäng.</translation>
    </message>
    <message>
        <source>Month {month} of {limit}. After the last, all still in win.</source>
        <translation>Månad {month} av {limit}. Alla som är kvar efter den sista vinner.</translation>
    </message>
    <message>
        <source>Month {month}. There is no month limit.</source>
        <translation>Månad {month}. Det finns ingen månadsgräns.</translation>
    </message>
</context>
<context>
    <name>Fallen</name>
    <message>
        <source>The seat to take over</source>
        <translation>Plats att ta över</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Ta över</translation>
    </message>
    <message>
        <source>Play on with this bot’s realm</source>
        <translation>Spela vidare med den här botens rike</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Titta</translation>
    </message>
    <message>
        <source>Stay, and follow the rest of the game</source>
        <translation>Stanna och följ resten av spelet</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Lämna spelet</translation>
    </message>
    <message>
        <source>Get up from this table</source>
        <translation>Res dig från bordet</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Du tittar på</translation>
    </message>
    <message>
        <source>Your realm has fallen</source>
        <translation>Ditt rike har fallit</translation>
    </message>
    <message>
        <source>Unless the host has allowed more, you see only what all players are told.</source>
        <translation>Om inte värden har tillåtit mer ser du bara det som alla spelare får veta.</translation>
    </message>
    <message>
        <source>You may watch to the end.</source>
        <translation>Du får titta på till slutet.</translation>
    </message>
    <message>
        <source>The game goes on. You may take over a bot’s realm, and play on.</source>
        <translation>Spelet fortsätter. Du kan ta över en bots rike och spela vidare.</translation>
    </message>
    <message>
        <source>You may watch to the end. No bot is left to take over.</source>
        <translation>Du får titta på till slutet. Det finns ingen bot kvar att ta över.</translation>
    </message>
</context>
<context>
    <name>Feed</name>
    <message>
        <source>The sun</source>
        <translation>Solen</translation>
    </message>
</context>
<context>
    <name>FileSitting</name>
    <message>
        <source>Plan at leisure. When done, press Save orders, and send that file to {host}.</source>
        <translation>Planera i lugn och ro. Tryck på Spara order när du är klar, och skicka filen till {host}.</translation>
    </message>
    <message>
        <source>Your plan is kept on this computer, and is there when you open this turn file again. The host gets it only if you save your orders and send them.</source>
        <translation>Din plan sparas på den här datorn, och finns kvar när du öppnar rundfilen igen. Värden får den bara om du sparar dina order och skickar dem.</translation>
    </message>
    <message>
        <source>It is for turn {old}, and you have already opened turn {new}.</source>
        <translation>Den gäller runda {old}, och du har redan öppnat runda {new}.</translation>
    </message>
    <message>
        <source>This is an old turn file.</source>
        <translation>Det här är en gammal rundfil.</translation>
    </message>
    <message>
        <source>That needs the host's server, which a turn file does not reach.</source>
        <translation>Det kräver värdens server, som en rundfil inte når.</translation>
    </message>
    <message>
        <source>Your draft could not be kept.</source>
        <translation>Ditt utkast kunde inte sparas.</translation>
    </message>
    <message>
        <source>There is no hurry. The turn runs when {host} has everyone's orders.</source>
        <translation>Det är ingen brådska. Rundan körs när {host} har allas order.</translation>
    </message>
    <message>
        <source>by file</source>
        <translation>via fil</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Sparat</translation>
    </message>
    <message>
        <source>Save orders</source>
        <translation>Spara order</translation>
    </message>
    <message>
        <source>Write your plan to a file, to send to {host} (Ctrl+Enter)</source>
        <translation>Skriv din plan till en fil att skicka till {host} (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Your orders were not saved.</source>
        <translation>Dina order sparades inte.</translation>
    </message>
    <message>
        <source>Send this file to {host}. If you change your mind before the turn runs, save and send it again: the newest orders count.</source>
        <translation>Skicka filen till {host}. Om du ändrar dig innan rundan körs kan du spara och skicka igen: de senaste orderna gäller.</translation>
    </message>
    <message>
        <source>Your orders are saved</source>
        <translation>Dina order är sparade</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Se dig omkring</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>the file {name} was damaged ({cause}), and is set aside as {path}</source>
        <translation>filen {name} var skadad ({cause}) och har lagts undan som {path}</translation>
    </message>
    <message>
        <source>cannot read {path}: {cause}</source>
        <translation>kan inte läsa {path}: {cause}</translation>
    </message>
    <message>
        <source>cannot write {path}: {cause}</source>
        <translation>kan inte skriva {path}: {cause}</translation>
    </message>
    <message>
        <source>{path} belongs to a newer version of the game</source>
        <translation>{path} hör till en nyare version av spelet</translation>
    </message>
</context>
<context>
    <name>Flagship</name>
    <message>
        <source>Flagship {name}</source>
        <translation>Flaggskeppet {name}</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>Flaggskepp</translation>
    </message>
    <message>
        <source>*{name} is your flagship.* Guard it well.</source>
        <translation>*{name} är ditt flaggskepp.* Vakta det väl.</translation>
    </message>
    <message>
        <source>*The leash has pulled {name} back,* and its goal is cleared.</source>
        <translation>*Kopplet har dragit tillbaka {name},* och målet är struket.</translation>
    </message>
    <message>
        <source>You alone rank first.</source>
        <translation>Du är ensam etta.</translation>
    </message>
    <message>
        <source>One player ranks first.</source>
        <translation>En spelare är etta.</translation>
    </message>
    <message>
        <source>{n} share first place.</source>
        <translation>{n} delar förstaplatsen.</translation>
    </message>
    <message>
        <source>Your rank is {rank}.</source>
        <translation>Din placering är {rank}.</translation>
    </message>
    <message>
        <source>*The ranks have changed.*</source>
        <translation>*Ställningen har ändrats.*</translation>
    </message>
    <message>
        <source>The ranks are level.</source>
        <translation>Ställningen är jämn.</translation>
    </message>
    <message>
        <source>The ranks are unchanged.</source>
        <translation>Ställningen är oförändrad.</translation>
    </message>
    <message>
        <source>*You have captured {name},* the flagship of {owner}.</source>
        <translation>*Du har fångat {name},* flaggskeppet som tillhörde {owner}.</translation>
    </message>
    <message>
        <source>*You have overthrown {owner},* whose flagship was {name}.</source>
        <translation>*Du har störtat {owner},* vars flaggskepp var {name}.</translation>
    </message>
    <message>
        <source>*You have destroyed {name},* the flagship of {owner}.</source>
        <translation>*Du har fällt {name},* flaggskeppet som tillhörde {owner}.</translation>
    </message>
    <message>
        <source>Nothing is passed on.</source>
        <translation>Inget går i arv.</translation>
    </message>
    <message>
        <source>You inherit {share}%.</source>
        <translation>Du ärver {share}%.</translation>
    </message>
    <message>
        <source>{victor} inherits {share}%.</source>
        <translation>{victor} ärver {share}%.</translation>
    </message>
    <message>
        <source>*{victor} has destroyed your flagship,* {name}.</source>
        <translation>*{victor} har fällt ditt flaggskepp,* {name}.</translation>
    </message>
    <message>
        <source>*{victor} has captured your flagship,* {name}.</source>
        <translation>*{victor} har fångat ditt flaggskepp,* {name}.</translation>
    </message>
    <message>
        <source>*You have given away your flagship,* {name}.</source>
        <translation>*Du har gett bort ditt flaggskepp,* {name}.</translation>
    </message>
    <message>
        <source>*Your flagship has deserted you:* {name} is gone.</source>
        <translation>*Ditt flaggskepp har rymt:* {name} är borta.</translation>
    </message>
    <message>
        <source>*Your flagship is lost with your home:* {name} is gone.</source>
        <translation>*Ditt flaggskepp föll med hemstaden:* {name} är borta.</translation>
    </message>
    <message>
        <source>*Your flagship has been destroyed:* {name} is no more.</source>
        <translation>*Ditt flaggskepp har stupat:* {name} finns inte mer.</translation>
    </message>
    <message>
        <source>*{owner} is out:* {victor} destroyed the flagship {name}.</source>
        <translation>*{owner} är ute:* {victor} fällde flaggskeppet {name}.</translation>
    </message>
    <message>
        <source>*{owner} is out:* {victor} captured the flagship {name}.</source>
        <translation>*{owner} är ute:* {victor} fångade flaggskeppet {name}.</translation>
    </message>
    <message>
        <source>*{owner} is out:* {victor} took their home, and {name} fell with it.</source>
        <translation>*{owner} är ute:* {victor} intog hemstaden, och {name} föll med den.</translation>
    </message>
    <message>
        <source>*{owner} is out,* having given away the flagship {name}.</source>
        <translation>*{owner} är ute* efter att ha gett bort flaggskeppet {name}.</translation>
    </message>
    <message>
        <source>*{owner} is out:* the flagship {name} deserted.</source>
        <translation>*{owner} är ute:* flaggskeppet {name} rymde.</translation>
    </message>
    <message>
        <source>*{owner} is out:* the flagship {name} fell with their home.</source>
        <translation>*{owner} är ute:* flaggskeppet {name} föll med hemstaden.</translation>
    </message>
    <message>
        <source>*{owner} is out:* the flagship {name} was destroyed.</source>
        <translation>*{owner} är ute:* flaggskeppet {name} stupade.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Seger</translation>
    </message>
    <message>
        <source>Leash</source>
        <translation>Koppel</translation>
    </message>
    <message>
        <source>Disclosure</source>
        <translation>Insyn</translation>
    </message>
    <message>
        <source>Spoils</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>All who are still in share first place. The later a fall, the higher the rank.</source>
        <translation>Alla som är kvar delar förstaplatsen. Ju senare fall, desto bättre placering.</translation>
    </message>
    <message>
        <source>Each player knows only their own flagship.</source>
        <translation>Varje spelare känner bara till sitt eget flaggskepp.</translation>
    </message>
    <message>
        <source>All flagships are named, but you must see one to learn its owner.</source>
        <translation>Alla flaggskepp namnges, men du måste se ett för att veta vems det är.</translation>
    </message>
    <message>
        <source>All flagships are named, with their owners.</source>
        <translation>Alla flaggskepp namnges, med sina ägare.</translation>
    </message>
    <message>
        <source>The last flagship standing wins; if time runs out, all that stand.</source>
        <translation>Sista flaggskeppet vinner. Tar tiden slut vinner alla som är kvar.</translation>
    </message>
    <message>
        <source>The last flagship standing wins, and so do the game’s own ways.</source>
        <translation>Sista flaggskeppet vinner, men det går också att vinna som vanligt.</translation>
    </message>
    <message>
        <source>There is none: a flagship may go anywhere.</source>
        <translation>Inget koppel: ett flaggskepp får röra sig fritt.</translation>
    </message>
    <message>
        <source>Beyond {range} from home, it is pulled back. A chain marks the limit.</source>
        <translation>Mer än {range} hemifrån dras det tillbaka. En kedja visar gränsen.</translation>
    </message>
    <message>
        <source>Beyond {range} from a known city, it is pulled back. A chain marks the limit.</source>
        <translation>Mer än {range} från en känd stad dras det tillbaka. En kedja visar gränsen.</translation>
    </message>
    <message>
        <source>one area</source>
        <translation>en ruta</translation>
    </message>
    <message>
        <source>{n} areas</source>
        <translation>{n} rutor</translation>
    </message>
    <message>
        <source>There are none: all that a beaten player held is destroyed.</source>
        <translation>Inget byte: allt som en besegrad spelare ägde förstörs.</translation>
    </message>
    <message>
        <source>Whoever beats a flagship inherits all that its owner held.</source>
        <translation>Den som besegrar ett flaggskepp ärver allt som ägaren hade.</translation>
    </message>
    <message>
        <source>Whoever beats a flagship inherits {share}% of its realm. The rest is destroyed.</source>
        <translation>Den som besegrar ett flaggskepp ärver {share}% av riket. Resten förstörs.</translation>
    </message>
</context>
<context>
    <name>Footer</name>
    <message>
        <source>Leave</source>
        <translation>Lämna</translation>
    </message>
    <message>
        <source>Give up your place here</source>
        <translation>Lämna din plats här</translation>
    </message>
    <message>
        <source>Add a player here</source>
        <translation>Lägg till spelare här</translation>
    </message>
    <message>
        <source>Hot-seat: another player takes turns with you at this computer</source>
        <translation>Hot-seat: en spelare till turas om med dig vid den här datorn</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starta</translation>
    </message>
    <message>
        <source>Begin the game for everyone</source>
        <translation>Starta spelet för alla</translation>
    </message>
    <message>
        <source>Tell the host whether you are ready</source>
        <translation>Tala om för värden om du är klar</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Ta plats</translation>
    </message>
    <message>
        <source>Play in this game</source>
        <translation>Var med och spela</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>Väntar…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Waiting for {host} to start the game.</source>
        <translation>Väntar på att {host} ska starta spelet.</translation>
    </message>
    <message>
        <source>A bot will take the open seat.</source>
        <translation>En bot tar den lediga platsen.</translation>
    </message>
    <message>
        <source>Bots will take the {n} open seats.</source>
        <translation>Bottar tar de {n} lediga platserna.</translation>
    </message>
    <message>
        <source>One player is not ready.</source>
        <translation>En spelare är inte klar.</translation>
    </message>
    <message>
        <source>{n} players are not ready.</source>
        <translation>{n} spelare är inte klara.</translation>
    </message>
    <message>
        <source>Everyone is ready.</source>
        <translation>Alla är klara.</translation>
    </message>
</context>
<context>
    <name>Forecaster</name>
    <message>
        <source>{troops} of {present} go, for {cost} points</source>
        <translation>{troops} av {present} går, för {cost} kraft</translation>
    </message>
    <message>
        <source>Waits about {n} s for points</source>
        <translation>Väntar cirka {n} s på kraft</translation>
    </message>
    <message>
        <source>Mountain: {n}% risk that some turn back</source>
        <translation>Berg: {n}% risk att några vänder om</translation>
    </message>
    <message>
        <source>Swamp: {n}% risk of losing one</source>
        <translation>Träsk: {n}% risk att förlora en</translation>
    </message>
    <message>
        <source>They will join your team-mate</source>
        <translation>De ansluter sig till din lagkamrat</translation>
    </message>
    <message>
        <source>Leaves your city unguarded</source>
        <translation>Lämnar din stad obevakad</translation>
    </message>
    <message>
        <source>There is no way there.</source>
        <translation>Det finns ingen väg dit.</translation>
    </message>
    <message>
        <source>Click to recruit {troops}</source>
        <translation>Klicka för att värva {troops}</translation>
    </message>
    <message>
        <source>{troops} in {n} s</source>
        <translation>{troops} om {n} s</translation>
    </message>
    <message>
        <source>Recruiting now fails {n}% of the time</source>
        <translation>Värvar du nu är risken {n}% att ingen kommer</translation>
    </message>
    <message>
        <source>Take it without a fight</source>
        <translation>Ta rutan utan strid</translation>
    </message>
    <message>
        <source>You win {n}% of the rounds</source>
        <translation>Du vinner {n}% av ronderna</translation>
    </message>
    <message>
        <source>This battle is on the way</source>
        <translation>Striden sker på vägen dit</translation>
    </message>
    <message>
        <source>The first of {n} battles on the way</source>
        <translation>Den första av {n} strider på vägen</translation>
    </message>
    <message>
        <source>Hidden troops: even odds against {n}</source>
        <translation>Dolda soldater: jämna odds mot {n}</translation>
    </message>
    <message>
        <source>Hidden troops: even one would likely win</source>
        <translation>Dolda soldater: en enda slår dig troligen</translation>
    </message>
    <message>
        <source>{chance}% to win against {n}</source>
        <translation>{chance}% chans mot {n}</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Amount</source>
        <translation>Mängd</translation>
    </message>
    <message>
        <source>Gold for {lot}</source>
        <translation>Guld för {lot}</translation>
    </message>
    <message>
        <source>Every turn</source>
        <translation>Varje runda</translation>
    </message>
    <message>
        <source>Repeats until you cancel it, as far as the stores allow.</source>
        <translation>Upprepas tills du stryker den, så långt förråden räcker.</translation>
    </message>
    <message>
        <source>It is made as the turn ends, before the colony's jobs. (Enter)</source>
        <translation>Den görs när rundan slutar, före kolonins jobb. (Enter)</translation>
    </message>
    <message>
        <source>Leave as it was</source>
        <translation>Låt den vara</translation>
    </message>
    <message>
        <source>Stop changing this order (Esc)</source>
        <translation>Sluta ändra den här ordern (Esc)</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Skicka</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Sälj</translation>
    </message>
    <message>
        <source>The cargo leaves {colony}.</source>
        <translation>Lasten lämnar {colony}.</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Hämta</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Köp</translation>
    </message>
    <message>
        <source>The cargo comes to {colony}.</source>
        <translation>Lasten kommer till {colony}.</translation>
    </message>
    <message>
        <source>Post it</source>
        <translation>Lägg budet</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Svara</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Ändra</translation>
    </message>
    <message>
        <source>Order it</source>
        <translation>Ge order</translation>
    </message>
    <message>
        <source>The stores allow {most} this turn, and it is tried in full in every turn.</source>
        <translation>Förråden räcker till {most} den här rundan, och hela mängden prövas varje runda.</translation>
    </message>
    <message>
        <source>{n} in store, after the other trades.</source>
        <translation>{n} i förråd, efter de andra affärerna.</translation>
    </message>
    <message>
        <source>has {n}</source>
        <translation>har {n}</translation>
    </message>
    <message>
        <source>no trade</source>
        <translation>ingen handel</translation>
    </message>
    <message>
        <source>{price} gold for {lot}</source>
        <translation>{price} guld för {lot}</translation>
    </message>
    <message>
        <source>From {colony}, at {price} gold for {lot}, until turn {turn}.</source>
        <translation>Från {colony}, {price} guld för {lot}, till runda {turn}.</translation>
    </message>
    <message>
        <source>The mother country pays {low} and asks {high}.</source>
        <translation>Moderlandet betalar {low} och begär {high}.</translation>
    </message>
    <message>
        <source>As a standing trade it can be ordered, and will wait.</source>
        <translation>Som stående affär kan den beordras, och får då vänta.</translation>
    </message>
    <message>
        <source>{giver} gives {gives} for {gets}.</source>
        <translation>{giver} ger {gives} för {gets}.</translation>
    </message>
    <message>
        <source>{giver} sends {gives} to {receiver}.</source>
        <translation>{giver} skickar {gives} till {receiver}.</translation>
    </message>
    <message>
        <source>{giver} offers {gives} for {gets}.</source>
        <translation>{giver} bjuder {gives} för {gets}.</translation>
    </message>
    <message>
        <source>The game ends before anybody can answer.</source>
        <translation>Spelet tar slut innan någon hinner svara.</translation>
    </message>
    <message>
        <source>The market holds it until the game ends.</source>
        <translation>Marknaden håller det tills spelet tar slut.</translation>
    </message>
    <message>
        <source>The market holds it until turn {turn}.</source>
        <translation>Marknaden håller det till runda {turn}.</translation>
    </message>
    <message>
        <source>The game ends before it arrives.</source>
        <translation>Spelet tar slut innan det kommer fram.</translation>
    </message>
    <message>
        <source>Arrives as the game ends.</source>
        <translation>Kommer fram när spelet tar slut.</translation>
    </message>
    <message>
        <source>Arrives in turn {turn} ({due}).</source>
        <translation>Framme i runda {turn} ({due}).</translation>
    </message>
    <message>
        <source>It takes no operation.</source>
        <translation>Den kostar inget handelsdrag.</translation>
    </message>
    <message>
        <source>It takes an operation at each end, and leaves {n} here.</source>
        <translation>Den kostar ett handelsdrag i varje ände, och lämnar {n} här.</translation>
    </message>
    <message>
        <source>It takes the last operation.</source>
        <translation>Den tar det sista handelsdraget.</translation>
    </message>
    <message>
        <source>It leaves one operation.</source>
        <translation>Ett handelsdrag blir kvar.</translation>
    </message>
    <message>
        <source>It leaves {n} operations.</source>
        <translation>{n} handelsdrag blir kvar.</translation>
    </message>
</context>
<context>
    <name>Frame</name>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Menu (F10)</source>
        <translation>Meny (F10)</translation>
    </message>
    <message>
        <source>The whole log (F9)</source>
        <translation>Hela loggen (F9)</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Uppslagsbok</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tangenter</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avsluta</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Lämna spelet</translation>
    </message>
    <message>
        <source>Draw the curtain</source>
        <translation>Dra för ridån</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Fortsätt</translation>
    </message>
</context>
<context>
    <name>Freeze</name>
    <message>
        <source>Time is up. Your orders are on their way…</source>
        <translation>Tiden är ute. Dina order är på väg…</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play {game}</source>
        <translation>Spela {game}</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Realtid</translation>
    </message>
    <message>
        <source>Simultaneous turns</source>
        <translation>Samtidiga rundor</translation>
    </message>
    <message>
        <source>1 to {n} players</source>
        <translation>1 till {n} spelare</translation>
    </message>
    <message>
        <source>Teams of 1 to {n}</source>
        <translation>Lag om 1 till {n}</translation>
    </message>
</context>
<context>
    <name>GameClock</name>
    <message>
        <source>How long the game has run</source>
        <translation>Hur länge spelet har pågått</translation>
    </message>
</context>
<context>
    <name>GameQuestions</name>
    <message>
        <source>A new game</source>
        <translation>Ett nytt spel</translation>
    </message>
    <message>
        <source>None: anyone may join</source>
        <translation>Inget: alla får vara med</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Lösenord</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Seats and options</source>
        <translation>Platser och alternativ</translation>
    </message>
    <message>
        <source>Choose the bots, the map and the rules first</source>
        <translation>Välj bottar, karta och regler först</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>Begin at once, against normal bots</source>
        <translation>Börja direkt, mot normala bottar</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Skapa</translation>
    </message>
    <message>
        <source>You play on from where the bot stands. You can do this once in a game.</source>
        <translation>Du tar över från en bot och spelar vidare. Det kan du göra en gång per spel.</translation>
    </message>
    <message>
        <source>Take a bot's seat</source>
        <translation>Ta en bots plats</translation>
    </message>
    <message>
        <source>Seat {n}</source>
        <translation>Plats {n}</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Plats</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Ta den</translation>
    </message>
    <message>
        <source>“{name}” will be gone for everyone, and cannot be brought back.</source>
        <translation>”{name}” försvinner för alla och går inte att få tillbaka.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Ta bort spelet?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behåll</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Det gick inte</translation>
    </message>
    <message>
        <source>The host removed you from “{name}”.</source>
        <translation>Värden tog bort dig från ”{name}”.</translation>
    </message>
    <message>
        <source>“{name}” was closed.</source>
        <translation>”{name}” har stängts.</translation>
    </message>
    <message>
        <source>Back at the list</source>
        <translation>Tillbaka i listan</translation>
    </message>
    <message>
        <source>Ask its host for the password.</source>
        <translation>Be värden om lösenordet.</translation>
    </message>
    <message>
        <source>This game is locked</source>
        <translation>Spelet är låst</translation>
    </message>
    <message>
        <source>Whoever brought this game to the server has a code for each player.</source>
        <translation>Den som flyttade spelet till servern har en kod för varje spelare.</translation>
    </message>
    <message>
        <source>Claim your seat</source>
        <translation>Hämta din plats</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>Go in</source>
        <translation>Gå in</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>Needs a password</source>
        <translation>Kräver lösenord</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Titta</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Ta en plats</translation>
    </message>
    <message>
        <source>Claim a seat</source>
        <translation>Hämta plats</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Ta bort spelet</translation>
    </message>
    <message>
        <source>Follow this game without playing</source>
        <translation>Följ spelet utan att spela</translation>
    </message>
    <message>
        <source>Play on from where one of the bots stands</source>
        <translation>Spela vidare där en av bottarna står</translation>
    </message>
    <message>
        <source>This game came from another server. Your code gives you your seat</source>
        <translation>Spelet kommer från en annan server. Din kod ger dig din plats</translation>
    </message>
    <message>
        <source>Needs a newer version</source>
        <translation>Kräver nyare version</translation>
    </message>
    <message>
        <source>One open seat</source>
        <translation>En ledig plats</translation>
    </message>
    <message>
        <source>{n} open seats</source>
        <translation>{n} lediga platser</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Fullt</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Pågår</translation>
    </message>
    <message>
        <source>Under way, and open to join</source>
        <translation>Pågår, öppet att gå med i</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausat</translation>
    </message>
    <message>
        <source>Saved at turn {n}, {when}</source>
        <translation>Sparat i runda {n}, {when}</translation>
    </message>
    <message>
        <source>Saved {when}</source>
        <translation>Sparat {when}</translation>
    </message>
    <message>
        <source>Finished {when}</source>
        <translation>Avslutat {when}</translation>
    </message>
    <message>
        <source>today at {time}</source>
        <translation>i dag kl. {time}</translation>
    </message>
    <message>
        <source>yesterday at {time}</source>
        <translation>i går kl. {time}</translation>
    </message>
    <message>
        <source>on {date} at {time}</source>
        <translation>den {date} kl. {time}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Gå med</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Återblick</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsätt</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Turn {n}</source>
        <translation>Runda {n}</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Your solo games</source>
        <translation>Dina solospel</translation>
    </message>
    <message>
        <source>Games on {server}</source>
        <translation>Spel på {server}</translation>
    </message>
    <message>
        <source>Every game is saved as you play.</source>
        <translation>Alla spel sparas medan du spelar.</translation>
    </message>
    <message>
        <source>You are logged in as {name}.</source>
        <translation>Du är inloggad som {name}.</translation>
    </message>
    <message>
        <source>Back to the start (Esc)</source>
        <translation>Tillbaka till början (Esc)</translation>
    </message>
    <message>
        <source>Setting up your game…</source>
        <translation>Förbereder ditt spel…</translation>
    </message>
    <message>
        <source>No games yet.
Press New game, or wait here until a friend opens one.</source>
        <translation>Inga spel än.
Tryck på Nytt spel, eller vänta här tills en vän öppnar ett.</translation>
    </message>
    <message>
        <source>No games yet.
Press New game.</source>
        <translation>Inga spel än.
Tryck på Nytt spel.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spel</translation>
    </message>
    <message>
        <source>Choose a game, and then its seats, bots and options</source>
        <translation>Välj ett spel, och sedan platser, bottar och alternativ</translation>
    </message>
    <message>
        <source>Your hot-seat games</source>
        <translation>Dina hot-seat-spel</translation>
    </message>
    <message>
        <source>Games that you host by file</source>
        <translation>Spel via fil som du är värd för</translation>
    </message>
    <message>
        <source>d MMMM, HH:mm</source>
        <translation>d MMMM, HH:mm</translation>
    </message>
    <message>
        <source>Begun {when}</source>
        <translation>Påbörjat {when}</translation>
    </message>
    <message>
        <source>{name}'s game</source>
        <translation>Spel hos {name}</translation>
    </message>
</context>
<context>
    <name>Garrison</name>
    <message>
        <source>Recruiting waits while every berth is taken; housing adds more. The militia turn out when the colony is attacked.</source>
        <translation>Värvningen väntar medan allt logi är upptaget; bostäder ger mer. Milisen rycker ut när kolonin anfalls.</translation>
    </message>
    <message>
        <source>Garrison: {n} of {berths} berths, and {militia} militia</source>
        <translation>Garnison: {n} av {berths}, och {militia} i milisen</translation>
    </message>
    <message>
        <source>Click to choose on the map.</source>
        <translation>Klicka för att välja på kartan.</translation>
    </message>
</context>
<context>
    <name>Gifts</name>
    <message>
        <source>Gold to give</source>
        <translation>Guld att ge</translation>
    </message>
    <message>
        <source>Give gold</source>
        <translation>Ge guld</translation>
    </message>
    <message>
        <source>What you can give</source>
        <translation>Det du kan ge</translation>
    </message>
    <message>
        <source>You have nothing else to give.</source>
        <translation>Du har inget annat att ge.</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Ge</translation>
    </message>
    <message>
        <source>This month’s gifts</source>
        <translation>Månadens gåvor</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Inga än.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Ta åter</translation>
    </message>
    <message>
        <source>It is paid as the month ends.</source>
        <translation>Det betalas när månaden är slut.</translation>
    </message>
    <message>
        <source>A cold egg, a dragon with no part, or a city that is not your home.</source>
        <translation>Ett kallt ägg, en drake utan del eller en stad som inte är din hemstad.</translation>
    </message>
    <message>
        <source>A gift can be taken back until the month ends.</source>
        <translation>En gåva kan tas tillbaka tills månaden är slut.</translation>
    </message>
    <message>
        <source>Leaving as the month ends</source>
        <translation>Lämnas över vid månadens slut</translation>
    </message>
    <message>
        <source>Gifts for {wizard}</source>
        <translation>Gåvor till {wizard}</translation>
    </message>
    <message>
        <source>{gold} gold</source>
        <translation>{gold} guld</translation>
    </message>
    <message>
        <source>To {wizard}</source>
        <translation>Till {wizard}</translation>
    </message>
    <message>
        <source>You have no truce with {wizard}: your own dragons may attack one that you give.</source>
        <translation>Du har ingen vapenvila med {wizard}: dina egna drakar kan anfalla en drake som du ger bort.</translation>
    </message>
    <message>
        <source>The last in the rack</source>
        <translation>Det sista på hyllan</translation>
    </message>
    <message>
        <source>One of {n} in the rack</source>
        <translation>Ett av {n} på hyllan</translation>
    </message>
    <message>
        <source>{breed} egg</source>
        <translation>Ägg: {breed}</translation>
    </message>
    <message>
        <source>Population {n}</source>
        <translation>Folkmängd {n}</translation>
    </message>
    <message>
        <source>From the rack</source>
        <translation>Från hyllan</translation>
    </message>
</context>
<context>
    <name>Glory</name>
    <message>
        <source>Colonies</source>
        <translation>Kolonier</translation>
    </message>
    <message>
        <source>Exploration</source>
        <translation>Utforskning</translation>
    </message>
    <message>
        <source>Diplomacy</source>
        <translation>Diplomati</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Strid</translation>
    </message>
    <message>
        <source>Miser</source>
        <translation>Girigbuk</translation>
    </message>
    <message>
        <source>A point for every {miser_gold} gold in your colonies.</source>
        <translation>En poäng per {miser_gold} guld i dina kolonier.</translation>
    </message>
    <message>
        <source>Spend the gold, and the points go with it.</source>
        <translation>Gör du av med guldet försvinner poängen.</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Byggare</translation>
    </message>
    <message>
        <source>{builder_level} for each level of each building that you own.</source>
        <translation>{builder_level} för varje nivå i varje byggnad som du äger.</translation>
    </message>
    <message>
        <source>City centres count too.</source>
        <translation>Centrum räknas också.</translation>
    </message>
    <message>
        <source>Conqueror</source>
        <translation>Erövrare</translation>
    </message>
    <message>
        <source>{conqueror_level} for each level of a colony that you take.</source>
        <translation>{conqueror_level} för varje nivå i en koloni som du tar.</translation>
    </message>
    <message>
        <source>A village is of level 1. What you burn gives nothing.</source>
        <translation>En by har nivå 1. Det du bränner ger inget.</translation>
    </message>
    <message>
        <source>Pacifist</source>
        <translation>Pacifist</translation>
    </message>
    <message>
        <source>Each turn, your colonies’ levels less your soldiers’ levels.</source>
        <translation>Varje runda: dina koloniers nivåer minus dina soldaters nivåer.</translation>
    </message>
    <message>
        <source>The sum can go below zero.</source>
        <translation>Summan kan gå under noll.</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Allierad</translation>
    </message>
    <message>
        <source>{ally_percent}% of each ally’s activity points.</source>
        <translation>{ally_percent}% av varje allierads aktivitetspoäng.</translation>
    </message>
    <message>
        <source>Your team are allies too.</source>
        <translation>Ditt lag räknas också som allierade.</translation>
    </message>
    <message>
        <source>Revolutionary</source>
        <translation>Revolutionär</translation>
    </message>
    <message>
        <source>{revolutionary_percent}% more activity points once you are independent.</source>
        <translation>{revolutionary_percent}% mer aktivitetspoäng när du är självständig.</translation>
    </message>
    <message>
        <source>They go if the rising is put down.</source>
        <translation>De försvinner om upproret slås ned.</translation>
    </message>
    <message>
        <source>Trader</source>
        <translation>Köpman</translation>
    </message>
    <message>
        <source>{trader_unit} for each unit bought or sold on the market.</source>
        <translation>{trader_unit} för varje enhet som köps eller säljs på marknaden.</translation>
    </message>
    <message>
        <source>The same goods back and forth with one player count once.</source>
        <translation>Samma last fram och tillbaka med en spelare räknas en gång.</translation>
    </message>
    <message>
        <source>Missionary</source>
        <translation>Missionär</translation>
    </message>
    <message>
        <source>{missionary_level} for each church level, and {missionary_tribe} for each converted tribe.</source>
        <translation>{missionary_level} för varje nivå i en kyrka, och {missionary_tribe} för varje omvänd stam.</translation>
    </message>
    <message>
        <source>They last as long as the church and the tribe’s faith.</source>
        <translation>De varar lika länge som kyrkan och stammens tro.</translation>
    </message>
    <message>
        <source>Trickster</source>
        <translation>Bluffmakare</translation>
    </message>
    <message>
        <source>{trickster_percent}% more activity points, which rivals do not see.</source>
        <translation>{trickster_percent}% mer aktivitetspoäng, som rivalerna inte ser.</translation>
    </message>
    <message>
        <source>They count towards winning all the same.</source>
        <translation>De räknas ändå mot segern.</translation>
    </message>
    <message>
        <source>Diplomat</source>
        <translation>Diplomat</translation>
    </message>
    <message>
        <source>{diplomat_above} a level of standing above peace, less {diplomat_below} a level below.</source>
        <translation>{diplomat_above} per nivå över fred, minus {diplomat_below} per nivå under.</translation>
    </message>
    <message>
        <source>Each rival counts, and your team does not.</source>
        <translation>Varje rival räknas, men inte ditt lag.</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirat</translation>
    </message>
    <message>
        <source>A point for every {pirate_plunder} commodities taken from other players.</source>
        <translation>En poäng per {pirate_plunder} resurser som tas från andra spelare.</translation>
    </message>
    <message>
        <source>Tariffs, seized crates and a taken colony’s stores count.</source>
        <translation>Tullar, beslagtagna lådor och en erövrad kolonis förråd räknas.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>{general_level} for each level of a leader that you beat in battle.</source>
        <translation>{general_level} för varje nivå hos en ledare som du besegrar i strid.</translation>
    </message>
    <message>
        <source>The leader need not fall.</source>
        <translation>Ledaren behöver inte stupa.</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Spion</translation>
    </message>
    <message>
        <source>{spy_percent}% of the leader’s total, or of your activity points if you lead.</source>
        <translation>{spy_percent}% av ettans summa, eller av dina aktivitetspoäng om du själv leder.</translation>
    </message>
    <message>
        <source>While another spy leads, you get nothing.</source>
        <translation>Så länge en annan spion leder får du inget.</translation>
    </message>
    <message>
        <source>Colonist</source>
        <translation>Kolonist</translation>
    </message>
    <message>
        <source>{colonist_percent}% more activity points while loyal to the mother country.</source>
        <translation>{colonist_percent}% mer aktivitetspoäng så länge du är lojal mot moderlandet.</translation>
    </message>
    <message>
        <source>Declare independence, and they are gone for good.</source>
        <translation>Utropar du självständighet är de borta för gott.</translation>
    </message>
    <message>
        <source>Gambler</source>
        <translation>Vågspelare</translation>
    </message>
    <message>
        <source>Banks {gambler_percent}% of your activity points each turn.</source>
        <translation>Lägger {gambler_percent}% av dina aktivitetspoäng till en pott varje runda.</translation>
    </message>
    <message>
        <source>Unless you have won by the last turn, the bank counts against you.</source>
        <translation>Har du inte vunnit senast sista rundan räknas potten emot dig.</translation>
    </message>
    <message>
        <source>Custom nation</source>
        <translation>Egen nation</translation>
    </message>
    <message>
        <source>+{percent}%</source>
        <translation>+{percent}%</translation>
    </message>
    <message>
        <source>The Gambler needs both a last turn and a winning score. The host sets them.</source>
        <translation>Vågspelaren kräver både en sista runda och vinstpoäng. Värden ställer in dem.</translation>
    </message>
</context>
<context>
    <name>GloryTopics</name>
    <message>
        <source>{nation} (yours)</source>
        <translation>{nation} (din)</translation>
    </message>
    <message>
        <source>A nation has a bonus to each activity’s points, and abilities that earn more. They change what you score, and nothing else. In the lobby each player picks one, or builds one for {budget} points. Nobody is told another’s until the game is over.</source>
        <translation>En nation har en bonus på varje aktivitets poäng, och förmågor som ger fler. De ändrar dina poäng och inget annat. I lobbyn väljer varje spelare en, eller bygger en för {budget} poäng. Ingen får veta någon annans förrän spelet är slut.</translation>
    </message>
    <message>
        <source>The nations</source>
        <translation>Nationerna</translation>
    </message>
    <message>
        <source>Activity points are those for colonies, exploration, diplomacy and combat, with your bonuses. Each line of a score is rounded down. For the Spy, the leader is whoever has the best public total before any Spy points, and all who share it lead.</source>
        <translation>Aktivitetspoäng är poängen för kolonier, utforskning, diplomati och strid, med dina bonusar. Varje rad i poängen avrundas nedåt. För Spionen är ettan den som har högst öppen summa före alla spionpoäng, och alla som delar den leder.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Förmågor</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Din</translation>
    </message>
    <message>
        <source>Can be lost</source>
        <translation>Kan förloras</translation>
    </message>
    <message>
        <source>Never lost</source>
        <translation>Förloras aldrig</translation>
    </message>
</context>
<context>
    <name>Grimoire</name>
    <message>
        <source>Grimoire</source>
        <translation>Svartkonstbok</translation>
    </message>
    <message>
        <source>Known spells</source>
        <translation>Kända besvärjelser</translation>
    </message>
    <message>
        <source>Its pages are still blank.</source>
        <translation>Sidorna är ännu tomma.</translation>
    </message>
    <message>
        <source>One spell known</source>
        <translation>En känd besvärjelse</translation>
    </message>
    <message>
        <source>{n} spells known</source>
        <translation>{n} kända besvärjelser</translation>
    </message>
    <message>
        <source>{n} mana</source>
        <translation>{n} mana</translation>
    </message>
    <message>
        <source>{rank} · too little mana</source>
        <translation>{rank} · för lite mana</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>That costs {cost} points, and you have {points}.</source>
        <translation>Det kostar {cost} kraft, och du har {points}.</translation>
    </message>
</context>
<context>
    <name>HandBattle</name>
    <message>
        <source>Click a fighter, then a mark. Or: Space chooses, arrows point, Enter acts.</source>
        <translation>Klicka på en kämpe, sedan på ett märke. Eller: mellanslag väljer, pilarna pekar, Enter utför.</translation>
    </message>
    <message>
        <source>End round</source>
        <translation>Avsluta omgång</translation>
    </message>
    <message>
        <source>Let the enemy move (E)</source>
        <translation>Låt fienden dra (E)</translation>
    </message>
    <message>
        <source>Give up the field, and save those who still stand (R). A home cannot be left.</source>
        <translation>Ge upp fältet och rädda dem som står kvar (R). Ett hem kan inte överges.</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Retirera</translation>
    </message>
    <message>
        <source>The computer fights the rest of this battle for you (C)</source>
        <translation>Datorn utkämpar resten av striden åt dig (C)</translation>
    </message>
    <message>
        <source>Let the computer finish</source>
        <translation>Låt datorn avsluta</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Close this card (Esc)</source>
        <translation>Stäng kortet (Esc)</translation>
    </message>
    <message>
        <source>The computer has taken over from {name}.</source>
        <translation>Datorn har tagit över efter {name}.</translation>
    </message>
    <message>
        <source>Guns fire along their file. Beat the enemy within {rounds} rounds.</source>
        <translation>Artilleri skjuter längs sin kolumn. Slå fienden inom {rounds} omgångar.</translation>
    </message>
    <message>
        <source>Guns fire along their file. Hold out for {rounds} rounds, or beat the enemy.</source>
        <translation>Artilleri skjuter längs sin kolumn. Håll ut i {rounds} omgångar, eller slå fienden.</translation>
    </message>
    <message>
        <source>Reach the square by the enemy's flag, or fell them all, within {rounds} rounds.</source>
        <translation>Nå rutan vid fiendens flagga, eller fäll dem alla, inom {rounds} omgångar.</translation>
    </message>
    <message>
        <source>Keep the enemy off the square by your flag for {rounds} rounds, or beat them.</source>
        <translation>Håll fienden borta från rutan vid din flagga i {rounds} omgångar, eller besegra dem.</translation>
    </message>
    <message>
        <source>Retreat?</source>
        <translation>Retirera?</translation>
    </message>
    <message>
        <source>The battle is lost, and those who still stand fall back by a square.</source>
        <translation>Striden är förlorad, och de som står kvar drar sig tillbaka en ruta.</translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Strid vidare</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Vilar</translation>
    </message>
    <message>
        <source>Every move so far is saved.</source>
        <translation>Alla drag hittills är sparade.</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tiden är ute</translation>
    </message>
    <message>
        <source>The computer fights the rest of this turn's battles for you.</source>
        <translation>Datorn utkämpar resten av rundans strider åt dig.</translation>
    </message>
    <message>
        <source>The computer leads</source>
        <translation>Datorn leder</translation>
    </message>
    <message>
        <source>It fights the rest of this battle for you.</source>
        <translation>Den utkämpar resten av striden åt dig.</translation>
    </message>
    <message>
        <source>The enemy's move</source>
        <translation>Fiendens drag</translation>
    </message>
    <message>
        <source>Your clock is stopped.</source>
        <translation>Din klocka står still.</translation>
    </message>
    <message>
        <source>Click to skip ahead.</source>
        <translation>Klicka för att hoppa fram.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ditt drag</translation>
    </message>
    <message>
        <source>Nobody can do more. End the round.</source>
        <translation>Ingen kan göra mer. Avsluta omgången.</translation>
    </message>
</context>
<context>
    <name>Handback</name>
    <message>
        <source>A caretaker played your seat for one turn.</source>
        <translation>En vikarie spelade på din plats i en runda.</translation>
    </message>
    <message>
        <source>A caretaker played your seat for {n} turns.</source>
        <translation>En vikarie spelade på din plats i {n} rundor.</translation>
    </message>
    <message>
        <source>It is yours again: look over the orders that it left.</source>
        <translation>Platsen är din igen: se över de order som vikarien lämnade.</translation>
    </message>
    <message>
        <source>Nothing of note happened meanwhile.</source>
        <translation>Inget särskilt hände under tiden.</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Välkommen tillbaka</translation>
    </message>
</context>
<context>
    <name>Harbour</name>
    <message>
        <source>The colony that trades</source>
        <translation>Kolonin som handlar</translation>
    </message>
    <message>
        <source>No colony</source>
        <translation>Ingen koloni</translation>
    </message>
    <message>
        <source>Previous colony (Page Up)</source>
        <translation>Föregående koloni (Page Up)</translation>
    </message>
    <message>
        <source>Next colony (Page Down)</source>
        <translation>Nästa koloni (Page Down)</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Your colonies, the mother country and tribes (1)</source>
        <translation>Dina kolonier, moderlandet och stammar (1)</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Marknad</translation>
    </message>
    <message>
        <source>Offers between nations (2)</source>
        <translation>Bud mellan nationer (2)</translation>
    </message>
    <message>
        <source>Tolls</source>
        <translation>Tullar</translation>
    </message>
    <message>
        <source>What you do with the crates of rivals (3)</source>
        <translation>Vad du gör med rivalernas lådor (3)</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Motparter</translation>
    </message>
    <message>
        <source>Nobody to trade with yet.</source>
        <translation>Ingen att handla med än.</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Gold</source>
        <translation>Guld</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>Eggs</source>
        <translation>Ägg</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>Drakar</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städer</translation>
    </message>
    <message>
        <source>Year {year}</source>
        <translation>År {year}</translation>
    </message>
    <message>
        <source>Month {month} of {limit}</source>
        <translation>Månad {month} av {limit}</translation>
    </message>
    <message>
        <source>Month {month}</source>
        <translation>Månad {month}</translation>
    </message>
    <message>
        <source>{change} a month</source>
        <translation>{change} i månaden</translation>
    </message>
    <message>
        <source>Taxes bring {taxes} gold this month, and the bills come to {bills}.</source>
        <translation>Skatten ger {taxes} guld denna månad, och räkningarna går på {bills}.</translation>
    </message>
    <message>
        <source>This month’s casts take {cast} of your {mana} mana.
You recover {recovery} a month, and research asks for {research}.</source>
        <translation>Månadens besvärjelser tar {cast} av din mana på {mana}.
Du återfår {recovery} i månaden, och forskningen kräver {research}.</translation>
    </message>
    <message>
        <source>1 in a nest</source>
        <translation>1 i rede</translation>
    </message>
    <message>
        <source>{n} in nests</source>
        <translation>{n} i reden</translation>
    </message>
    <message>
        <source>Only an egg in a nest can hatch.</source>
        <translation>Bara ägg i ett rede kan kläckas.</translation>
    </message>
    <message>
        <source>{count} at home</source>
        <translation>{count} hemma</translation>
    </message>
    <message>
        <source>A dragon at home heals faster, but eats far more.</source>
        <translation>En drake läker fortare hemma, men äter mycket mer.</translation>
    </message>
    <message>
        <source>{count} restless</source>
        <translation>{count} med oro</translation>
    </message>
    <message>
        <source>all calm</source>
        <translation>allt lugnt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>inga</translation>
    </message>
    <message>
        <source>A restless city may rebel, unless a dragon of yours is in it.</source>
        <translation>En orolig stad kan göra uppror, om du inte har en drake i den.</translation>
    </message>
    <message>
        <source>Talisman {held} of {all}</source>
        <translation>Talisman {held} av {all}</translation>
    </message>
    <message>
        <source>Last month!</source>
        <translation>Sista månaden!</translation>
    </message>
    <message>
        <source>{n} months left</source>
        <translation>{n} mån. kvar</translation>
    </message>
    <message>
        <source>Hold all three parts to win.</source>
        <translation>Samla alla tre delarna för att vinna.</translation>
    </message>
    <message>
        <source>The Talisman does not win this game: the last flagship does.</source>
        <translation>Här vinner inte Talismanen, utan sista flaggskeppet.</translation>
    </message>
</context>
<context>
    <name>HelpCard</name>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>A unit, then its goal</source>
        <translation>En enhet, sedan mål</translation>
    </message>
    <message>
        <source>Click again</source>
        <translation>Klick igen</translation>
    </message>
    <message>
        <source>The next in the stack</source>
        <translation>Nästa på rutan</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+klick</translation>
    </message>
    <message>
        <source>Add to a group</source>
        <translation>Lägg till i grupp</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+klick</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>Lägg till delmål</translation>
    </message>
    <message>
        <source>Drag a unit</source>
        <translation>Dra en enhet</translation>
    </message>
    <message>
        <source>Load it, or land it</source>
        <translation>Lasta eller landsätt</translation>
    </message>
    <message>
        <source>Ctrl+arrows</source>
        <translation>Ctrl+pilar</translation>
    </message>
    <message>
        <source>Step now, for good</source>
        <translation>Stega nu, för gott</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Dina order</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Du tittar på</translation>
    </message>
    <message>
        <source>Without orders: {n}</source>
        <translation>Utan order: {n}</translation>
    </message>
</context>
<context>
    <name>Herald</name>
    <message>
        <source>*A city of yours is in danger.*</source>
        <translation>*En av dina städer är i fara.*</translation>
    </message>
    <message>
        <source>You have *built a city*.</source>
        <translation>Du har *byggt en stad*.</translation>
    </message>
    <message>
        <source>{name} has built a city.</source>
        <translation>{name} har byggt en stad.</translation>
    </message>
    <message>
        <source>{name} has destroyed a city.</source>
        <translation>{name} har rivit en stad.</translation>
    </message>
    <message>
        <source>{name} has destroyed a town.</source>
        <translation>{name} har rivit en by.</translation>
    </message>
    <message>
        <source>*Recruiting failed:* too early.</source>
        <translation>*Värvningen misslyckades:* för tidigt.</translation>
    </message>
    <message>
        <source>*The truce is over:* bots may attack.</source>
        <translation>*Vapenvilan är slut:* bottar kan anfalla.</translation>
    </message>
    <message>
        <source>*You have fallen* to {by}.</source>
        <translation>*Du har besegrats* av {by}.</translation>
    </message>
    <message>
        <source>{name} *has fallen* to {by}.</source>
        <translation>{name} *har besegrats* av {by}.</translation>
    </message>
    <message>
        <source>You have destroyed a city.</source>
        <translation>Du har rivit en stad.</translation>
    </message>
    <message>
        <source>You have destroyed a town.</source>
        <translation>Du har rivit en by.</translation>
    </message>
    <message>
        <source>You have *taken a free city*.</source>
        <translation>Du har *tagit en fri stad*.</translation>
    </message>
    <message>
        <source>You have *taken a free town*.</source>
        <translation>Du har *tagit en fri by*.</translation>
    </message>
    <message>
        <source>You have *taken a city* from {loser}.</source>
        <translation>Du har *tagit en stad* från {loser}.</translation>
    </message>
    <message>
        <source>You have *taken a town* from {loser}.</source>
        <translation>Du har *tagit en by* från {loser}.</translation>
    </message>
    <message>
        <source>{name} has *taken your city*.</source>
        <translation>{name} har *tagit din stad*.</translation>
    </message>
    <message>
        <source>{name} has *taken your town*.</source>
        <translation>{name} har *tagit din by*.</translation>
    </message>
    <message>
        <source>{name} has taken a city from {loser}.</source>
        <translation>{name} har tagit en stad från {loser}.</translation>
    </message>
    <message>
        <source>You *beat* {name}, and lost {n}.</source>
        <translation>Du *slog* {name} och miste {n}.</translation>
    </message>
    <message>
        <source>Your attack on {name} *failed*: {n} lost.</source>
        <translation>{name} *stod emot* dig. Du miste {n}.</translation>
    </message>
    <message>
        <source>{name} *overran* your troops: {n} lost.</source>
        <translation>{name} *slog* dig. Du miste {n}.</translation>
    </message>
    <message>
        <source>You *held off* {name}, and lost {n}.</source>
        <translation>Du *höll stånd* mot {name} och miste {n}.</translation>
    </message>
    <message>
        <source>Ctrl+Z takes it back.</source>
        <translation>Ångra med Ctrl+Z.</translation>
    </message>
    <message>
        <source>{share}% of the realm</source>
        <translation>{share}% av riket</translation>
    </message>
    <message>
        <source>From {wizard}</source>
        <translation>Från {wizard}</translation>
    </message>
    <message>
        <source>turn {turn}</source>
        <translation>runda {turn}</translation>
    </message>
    <message>
        <source>not in sight</source>
        <translation>utom synhåll</translation>
    </message>
    <message>
        <source>at sea ({x}, {y})</source>
        <translation>till havs ({x}, {y})</translation>
    </message>
    <message>
        <source>seen in {date}</source>
        <translation>sett i {date}</translation>
    </message>
    <message>
        <source>at {city}</source>
        <translation>i {city}</translation>
    </message>
    <message>
        <source>in open country</source>
        <translation>i vildmarken</translation>
    </message>
    <message>
        <source>*Your roost is under attack:* {left}% left.</source>
        <translation>*Ditt näste anfalls:* {left}% kvar.</translation>
    </message>
    <message>
        <source>{name} joins {team}.</source>
        <translation>{name} går med i {team}.</translation>
    </message>
    <message>
        <source>{team} has *begun a roost*.</source>
        <translation>{team} har *påbörjat ett näste*.</translation>
    </message>
    <message>
        <source>{site} *lost*: nobody finished it.</source>
        <translation>{site} *förlorades*: ingen byggde klart.</translation>
    </message>
    <message>
        <source>*A relic* has appeared: {relic}.</source>
        <translation>*En relik* har dykt upp: {relic}.</translation>
    </message>
    <message>
        <source>{name} took the *{relic}*.</source>
        <translation>{name} tog reliken *{relic}*.</translation>
    </message>
    <message>
        <source>*{relic}:* {gift}.</source>
        <translation>*{relic}:* {gift}.</translation>
    </message>
    <message>
        <source>You *slew* {name}: {n} gold.</source>
        <translation>Du *dräpte* {name}: {n} guld.</translation>
    </message>
    <message>
        <source>{name} *slew you*.</source>
        <translation>{name} *dräpte dig*.</translation>
    </message>
    <message>
        <source>*The sun* burnt you.</source>
        <translation>*Solen* brände upp dig.</translation>
    </message>
    <message>
        <source>*A tower* shot you down.</source>
        <translation>*Ett torn* sköt ner dig.</translation>
    </message>
    <message>
        <source>Your dragon has *become a tower*.</source>
        <translation>Din drake har *blivit ett torn*.</translation>
    </message>
    <message>
        <source>{site} *finished* by you.</source>
        <translation>{site} *byggdes* av dig.</translation>
    </message>
    <message>
        <source>{team} has *a new roost*.</source>
        <translation>{team} har *ett nytt näste*.</translation>
    </message>
    <message>
        <source>{site} *finished* by {name}.</source>
        <translation>{site} *byggdes* av {name}.</translation>
    </message>
    <message>
        <source>{site} *lost*.</source>
        <translation>{site} *förlorades*.</translation>
    </message>
    <message>
        <source>{site} *lost* to {name}.</source>
        <translation>{site} *förlorades* till {name}.</translation>
    </message>
    <message>
        <source>{site} *razed* by you: {n} gold.</source>
        <translation>{site} *revs* av dig: {n} guld.</translation>
    </message>
    <message>
        <source>{team} has *lost a roost*.</source>
        <translation>{team} har *förlorat ett näste*.</translation>
    </message>
</context>
<context>
    <name>Heraldry</name>
    <message>
        <source>Azure</source>
        <translation>Azur</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Bärnsten</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Sable</source>
        <translation>Svart</translation>
    </message>
    <message>
        <source>Ivory</source>
        <translation>Elfenben</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Tallgrön</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Indigo</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turkos</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Lime</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Ljusblå</translation>
    </message>
    <message>
        <source>Umber</source>
        <translation>Umbra</translation>
    </message>
    <message>
        <source>Emerald</source>
        <translation>Smaragd</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Skiffer</translation>
    </message>
    <message>
        <source>Lemon</source>
        <translation>Citron</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Marinblå</translation>
    </message>
    <message>
        <source>Mint</source>
        <translation>Mint</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Koppar</translation>
    </message>
    <message>
        <source>Lilac</source>
        <translation>Syren</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliv</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Plommon</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Mossa</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silver</translation>
    </message>
    <message>
        <source>Cobalt</source>
        <translation>Kobolt</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Persika</translation>
    </message>
    <message>
        <source>Petrol</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Heather</source>
        <translation>Ljung</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Salvia</translation>
    </message>
    <message>
        <source>Ochre</source>
        <translation>Ockra</translation>
    </message>
    <message>
        <source>Lily</source>
        <translation>Lilja</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>Månskära</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kors</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torn</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stjärna</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>Ek</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ankare</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Nyckel</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krona</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Klocka</translation>
    </message>
    <message>
        <source>Chevron</source>
        <translation>Sparre</translation>
    </message>
    <message>
        <source>Trefoil</source>
        <translation>Treklöver</translation>
    </message>
    <message>
        <source>Lozenge</source>
        <translation>Romb</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blixt</translation>
    </message>
    <message>
        <source>Chalice</source>
        <translation>Kalk</translation>
    </message>
</context>
<context>
    <name>Holdings</name>
    <message>
        <source>Mark:</source>
        <translation>Markera:</translation>
    </message>
    <message>
        <source>Shift or Ctrl marks several. Click a heading, or press Left or Right, to sort.</source>
        <translation>Shift eller Ctrl markerar flera. Sortera med klick på en rubrik eller vänster/höger pil.</translation>
    </message>
    <message>
        <source>Mark every row (Ctrl+A)</source>
        <translation>Markera alla rader (Ctrl+A)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alla</translation>
    </message>
</context>
<context>
    <name>HostCard</name>
    <message>
        <source>Host with options</source>
        <translation>Var värd med egna val</translation>
    </message>
    <message>
        <source>A password here is the server's: every guest must give it. These options are kept for next time.</source>
        <translation>Lösenordet här är serverns: alla gäster måste ange det. Valen sparas till nästa gång.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>inget</translation>
    </message>
    <message>
        <source>Friends must give it to log in or register</source>
        <translation>Vänner måste ange det för att logga in eller registrera sig</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Lösenord</translation>
    </message>
    <message>
        <source>any free one</source>
        <translation>någon ledig</translation>
    </message>
    <message>
        <source>Change it if another program uses this one</source>
        <translation>Byt port om ett annat program använder den här</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>New players may register</source>
        <translation>Nya spelare får registrera sig</translation>
    </message>
    <message>
        <source>Without it, only those who have an account here can log in</source>
        <translation>Annars kan bara de som har ett konto här logga in</translation>
    </message>
    <message>
        <source>Offer the game to guests</source>
        <translation>Dela ut spelet till gäster</translation>
    </message>
    <message>
        <source>On a web page, for those with no internet. Gather it at home first: {command}</source>
        <translation>På en webbsida, för dem som saknar internet. Hämta det först hemma: {command}</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Starta</translation>
    </message>
    <message>
        <source>Start your server with these options</source>
        <translation>Starta din server med de här valen</translation>
    </message>
</context>
<context>
    <name>HostControls</name>
    <message>
        <source>The host's controls</source>
        <translation>Värdens verktyg</translation>
    </message>
    <message>
        <source>Stop the game for everyone, or let it go on (F7)</source>
        <translation>Pausa spelet för alla, eller låt det fortsätta (F7)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändra</translation>
    </message>
    <message>
        <source>Everyone is told of the new countdown</source>
        <translation>Alla får besked om den nya nedräkningen</translation>
    </message>
    <message>
        <source>Nobody is away</source>
        <translation>Ingen är borta</translation>
    </message>
    <message>
        <source>Nobody is watching</source>
        <translation>Ingen tittar på</translation>
    </message>
    <message>
        <source>The absent player whose seat is given</source>
        <translation>Den frånvarande spelaren vars plats ges bort</translation>
    </message>
    <message>
        <source>The spectator who gets it</source>
        <translation>Åskådaren som får den</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Ge</translation>
    </message>
    <message>
        <source>The absent player loses the seat for good</source>
        <translation>Den frånvarande spelaren förlorar platsen för gott</translation>
    </message>
    <message>
        <source>The newcomer presses Watch in the list of games first. Everyone is told.</source>
        <translation>Nykomlingen trycker först på Titta i spellistan. Alla får besked.</translation>
    </message>
    <message>
        <source>to</source>
        <translation>till</translation>
    </message>
    <message>
        <source>Give an absent player's seat away</source>
        <translation>Ge bort en frånvarande spelares plats</translation>
    </message>
    <message>
        <source>{newcomer} will play on in the place of {absent}, who cannot take the seat back.</source>
        <translation>{newcomer} spelar vidare i stället för {absent}, som inte kan ta tillbaka platsen.</translation>
    </message>
    <message>
        <source>Give the seat away?</source>
        <translation>Ge bort platsen?</translation>
    </message>
    <message>
        <source>Give it</source>
        <translation>Ge bort</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>HotSeat</name>
    <message>
        <source>Another player at this computer</source>
        <translation>En spelare till vid den här datorn</translation>
    </message>
    <message>
        <source>You plan one after another, with a curtain between you. They need no account.</source>
        <translation>Ni planerar i tur och ordning, med en ridå emellan. Spelaren behöver inget konto.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lägg till</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>How to play</source>
        <translation>Så spelar du</translation>
    </message>
    <message>
        <source>To the game</source>
        <translation>Till spelet</translation>
    </message>
    <message>
        <source>Close this card (Esc)</source>
        <translation>Stäng kortet (Esc)</translation>
    </message>
    <message>
        <source>Encyclopedia (F12)</source>
        <translation>Uppslagsbok (F12)</translation>
    </message>
    <message>
        <source>Look up any rule</source>
        <translation>Slå upp vilken regel som helst</translation>
    </message>
</context>
<context>
    <name>Independence</name>
    <message>
        <source>War of independence</source>
        <translation>Frihetskrig</translation>
    </message>
    <message>
        <source>You are independent</source>
        <translation>Du är självständig</translation>
    </message>
    <message>
        <source>Declaring independence</source>
        <translation>Utropar självständighet</translation>
    </message>
    <message>
        <source>You are loyal</source>
        <translation>Du är lojal</translation>
    </message>
    <message>
        <source>The mother country</source>
        <translation>Moderlandet</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>Visa på kartan</translation>
    </message>
    <message>
        <source>Move the map to the royal army</source>
        <translation>Flytta kartan till kungens armé</translation>
    </message>
    <message>
        <source>The royal army is beaten, and no other will come.</source>
        <translation>Kungens armé är slagen, och ingen ny kommer.</translation>
    </message>
    <message>
        <source>You may declare again in turn {turn}.</source>
        <translation>Du kan utropa självständighet igen i runda {turn}.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Ta tillbaka</translation>
    </message>
    <message>
        <source>Declare independence</source>
        <translation>Utropa självständighet</translation>
    </message>
    <message>
        <source>Independence needs a city centre of level {level} (your best: {best}) and {people} people (you have {have}).</source>
        <translation>Självständighet kräver ett centrum på nivå {level} (ditt bästa: {best}) och {people} invånare (du har {have}).</translation>
    </message>
    <message>
        <source>Independence is worth {points} points, and ends all trade with the mother country.</source>
        <translation>Självständighet är värd {points} poäng, och gör slut på all handel med moderlandet.</translation>
    </message>
    <message>
        <source>As a Colonist you lose your bonus by it.</source>
        <translation>Som Kolonist förlorar du då din bonus.</translation>
    </message>
    <message>
        <source>A turn after you declare, a royal army is sighted, bound for your greatest colony.</source>
        <translation>En runda efter din förklaring siktas en kunglig här, på väg mot din största koloni.</translation>
    </message>
    <message>
        <source>{n} turns after you declare, a royal army is sighted, bound for your greatest colony.</source>
        <translation>{n} rundor efter din förklaring siktas en kunglig här, på väg mot din största koloni.</translation>
    </message>
    <message>
        <source>Destroy it, or beat off one assault, and you are free for good.</source>
        <translation>Förinta den, eller slå tillbaka ett anfall, så är du fri för gott.</translation>
    </message>
    <message>
        <source>Destroy it, or beat off {n} assaults, and you are free for good.</source>
        <translation>Förinta den, eller slå tillbaka {n} anfall, så är du fri för gott.</translation>
    </message>
    <message>
        <source>If it wins once, the colony is sacked, and you lose your independence and its points.</source>
        <translation>Vinner den en enda gång plundras kolonin, och du mister din självständighet och dess poäng.</translation>
    </message>
    <message>
        <source>It has {soldiers}, of level {level}.</source>
        <translation>Den har {soldiers}, på nivå {level}.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Declare it</source>
        <translation>Utropa den</translation>
    </message>
    <message>
        <source>The royal army is mustering, and will be sighted as turn {turn} ends.</source>
        <translation>Kungens armé samlas, och siktas när runda {turn} slutar.</translation>
    </message>
    <message>
        <source>The royal army is taking ship for another of your colonies.</source>
        <translation>Kungens armé går ombord för att segla mot en annan av dina kolonier.</translation>
    </message>
    <message>
        <source>The royal army storms {colony} in this turn.</source>
        <translation>Kungens armé stormar {colony} den här rundan.</translation>
    </message>
    <message>
        <source>The royal army is at sea, and will storm {colony} in turn {turn}.</source>
        <translation>Kungens armé är till havs, och stormar {colony} i runda {turn}.</translation>
    </message>
    <message>
        <source>The royal army is ashore, and will storm {colony} in turn {turn}.</source>
        <translation>Kungens armé är i land, och stormar {colony} i runda {turn}.</translation>
    </message>
    <message>
        <source>Soldiers in or beside the centre, a leader and a fort help to hold it.</source>
        <translation>Soldater i eller intill centrum, en ledare och ett fort hjälper dig att hålla kolonin.</translation>
    </message>
    <message>
        <source>The royal army is coming</source>
        <translation>Kungens armé är på väg</translation>
    </message>
    <message>
        <source>Royal army: {soldiers}</source>
        <translation>Kungens armé: {soldiers}</translation>
    </message>
    <message>
        <source>Royal army: {n}</source>
        <translation>Kungens armé: {n}</translation>
    </message>
    <message>
        <source>As it is defended now, the chance that {colony} beats off an assault is about {n}%.</source>
        <translation>Med dagens försvar är chansen ungefär {n} % att {colony} slår tillbaka ett anfall.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Copy</source>
        <translation>Kopiera</translation>
    </message>
    <message>
        <source>Copy the address, to send it to a friend</source>
        <translation>Kopiera adressen för att skicka den till en vän</translation>
    </message>
    <message>
        <source>Guests who lack the game open</source>
        <translation>Gäster som saknar spelet öppnar</translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  eller  </translation>
    </message>
    <message>
        <source>No network. Only this computer can join, at</source>
        <translation>Inget nätverk. Bara den här datorn kan ansluta, på</translation>
    </message>
    <message>
        <source>Friends press Join, and pick “{server}” or type</source>
        <translation>Vänner trycker på Gå med och väljer ”{server}” eller skriver</translation>
    </message>
</context>
<context>
    <name>JoinCard</name>
    <message>
        <source>In Windows Security, under Firewall, allow Python on private networks, and set this network's profile to Private. The host must do the same.</source>
        <translation>Tillåt Python i privata nätverk under Brandvägg i Windows-säkerhet, och sätt nätverkets profil till Privat. Värden måste göra likadant.</translation>
    </message>
    <message>
        <source>In System Settings, under Privacy &amp; Security, Local Network, allow the app that started the game, such as Terminal. The host's firewall must allow incoming connections.</source>
        <translation>Öppna Systeminställningar, Integritet och säkerhet, Lokalt nätverk, och tillåt appen som startade spelet, till exempel Terminal. Värdens brandvägg måste tillåta inkommande anslutningar.</translation>
    </message>
    <message>
        <source>Let mDNS through the firewall, here and at the host:
    sudo ufw allow 5353/udp
    sudo firewall-cmd --add-service=mdns</source>
        <translation>Släpp igenom mDNS i brandväggen, både här och hos värden:
    sudo ufw allow 5353/udp
    sudo firewall-cmd --add-service=mdns</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Gå med hos en vän</translation>
    </message>
    <message>
        <source>as on the host's screen</source>
        <translation>som på värdens skärm</translation>
    </message>
    <message>
        <source>A computer's name or number, with or without a port</source>
        <translation>En dators namn eller nummer, med eller utan port</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adress</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Anslut</translation>
    </message>
    <message>
        <source>Connect to this address</source>
        <translation>Anslut till den här adressen</translation>
    </message>
    <message>
        <source>If your friend's does not appear: be on the same network, not a guest Wi-Fi or a VPN.

{system}

Or type the address that the host's screen shows.</source>
        <translation>Om din väns server inte syns: var på samma nätverk, inte ett gästnät eller VPN.

{system}

Eller skriv adressen som visas på värdens skärm.</translation>
    </message>
    <message>
        <source>Looking for servers nearby…</source>
        <translation>Söker servrar i närheten…</translation>
    </message>
    <message>
        <source>Looking for servers is turned off.</source>
        <translation>Sökningen efter servrar är avstängd.</translation>
    </message>
    <message>
        <source>Type the address that the host's screen shows.</source>
        <translation>Skriv adressen som visas på värdens skärm.</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>What happened</source>
        <translation>Detta har hänt</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Hela loggen</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Stäng (Esc)</translation>
    </message>
    <message>
        <source>The report before</source>
        <translation>Föregående rapport</translation>
    </message>
    <message>
        <source>The report after</source>
        <translation>Nästa rapport</translation>
    </message>
    <message>
        <source>A name, place or date</source>
        <translation>Namn, plats eller datum</translation>
    </message>
    <message>
        <source>One turn's news, losses first (Ctrl+R)</source>
        <translation>En rundas nyheter, förlusterna först (Ctrl+R)</translation>
    </message>
    <message>
        <source>Search and filter the log (Ctrl+F)</source>
        <translation>Sök i och filtrera loggen (Ctrl+F)</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Sök i loggen</translation>
    </message>
    <message>
        <source>The kind of news to show</source>
        <translation>Vilket slags nyheter som visas</translation>
    </message>
    <message>
        <source>Nothing in the log matches.</source>
        <translation>Inga träffar i loggen.</translation>
    </message>
    <message>
        <source>Nothing of note happened.</source>
        <translation>Inget särskilt hände.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Allt</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>Talisman leads</source>
        <translation>Talismanspår</translation>
    </message>
    <message>
        <source>Violet: your clues point here. A small cross: no waking part lies here.</source>
        <translation>Violett: dina ledtrådar pekar hit. Ett litet kryss: ingen vaken del ligger här.</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Allierad</translation>
    </message>
    <message>
        <source>Truce</source>
        <translation>Vapenvila</translation>
    </message>
    <message>
        <source>Months ago</source>
        <translation>Mån. sedan</translation>
    </message>
    <message>
        <source>How many months ago a city or dragon was last seen.</source>
        <translation>Hur många månader sedan en stad eller drake senast sågs.</translation>
    </message>
    <message>
        <source>Seen now</source>
        <translation>Syns nu</translation>
    </message>
    <message>
        <source>Remembered</source>
        <translation>Sett förut</translation>
    </message>
    <message>
        <source>Unexplored</source>
        <translation>Outforskat</translation>
    </message>
    <message>
        <source>Key to the terrains</source>
        <translation>Teckenförklaring för terrängen</translation>
    </message>
    <message>
        <source>Swords: the bonus for attacking from it. Shield: for defending it.</source>
        <translation>Svärd: bonus för anfall därifrån. Sköld: för försvar där.</translation>
    </message>
</context>
<context>
    <name>KeySheet</name>
    <message>
        <source>Keys</source>
        <translation>Tangenter</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>Byt tangenter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Next control; with Shift, back</source>
        <translation>Nästa kontroll; bakåt med Shift</translation>
    </message>
    <message>
        <source>Press or choose</source>
        <translation>Tryck eller välj</translation>
    </message>
    <message>
        <source>Close, or go back</source>
        <translation>Stäng eller gå tillbaka</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>Den här listan</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ljud av</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Helskärm</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Överallt</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>Rapporten</translation>
    </message>
    <message>
        <source>The screens</source>
        <translation>Flikarna</translation>
    </message>
    <message>
        <source>The host's pause</source>
        <translation>Värdens paus</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chatt</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>Hela loggen</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Sök i loggen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
    <message>
        <source>Encyclopedia</source>
        <translation>Uppslagsbok</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>I ett spel</translation>
    </message>
</context>
<context>
    <name>Keymap</name>
    <message>
        <source>Left click</source>
        <translation>Vänsterklick</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Högerklick</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Mittenklick</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellanslag</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Upp</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ner</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Vänster</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Höger</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <translation>Knapp {number}</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Undo, but never a step</source>
        <translation>Ångra, men aldrig ett steg</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gör om</translation>
    </message>
    <message>
        <source>Next idle unit</source>
        <translation>Nästa lediga enhet</translation>
    </message>
    <message>
        <source>Next empty queue</source>
        <translation>Nästa tomma kö</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Så spelar du</translation>
    </message>
    <message>
        <source>Your flagship; the ranks</source>
        <translation>Ditt flaggskepp; ställningen</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Pilar, Enter</translation>
    </message>
    <message>
        <source>Point at a square, and click</source>
        <translation>Peka på en ruta och klicka</translation>
    </message>
    <message>
        <source>Zoom; go to your colony</source>
        <translation>Zooma; gå till din koloni</translation>
    </message>
    <message>
        <source>Centre on the chosen unit</source>
        <translation>Centrera på vald enhet</translation>
    </message>
    <message>
        <source>Go, explore, wait</source>
        <translation>Gå, utforska, vänta</translation>
    </message>
    <message>
        <source>Found, take, destroy</source>
        <translation>Grunda, inta, förgör</translation>
    </message>
    <message>
        <source>Board, land, gather</source>
        <translation>Följ, landstig, samla</translation>
    </message>
    <message>
        <source>S, Ctrl+arrows</source>
        <translation>S, Ctrl+pilar</translation>
    </message>
    <message>
        <source>Step at once</source>
        <translation>Stega direkt</translation>
    </message>
    <message>
        <source>Stop or start all missions</source>
        <translation>Stoppa eller starta alla uppdrag</translation>
    </message>
    <message>
        <source>Pick a building; prospect</source>
        <translation>Välj byggnad; leta guld</translation>
    </message>
    <message>
        <source>Use the best site</source>
        <translation>Ta bästa platsen</translation>
    </message>
    <message>
        <source>Raise; demolish</source>
        <translation>Bygg ut; riv</translation>
    </message>
    <message>
        <source>Trade from it</source>
        <translation>Handla från den</translation>
    </message>
    <message>
        <source>Another colony</source>
        <translation>En annan koloni</translation>
    </message>
    <message>
        <source>Space, arrows, Enter</source>
        <translation>Mellanslag, pilar, Enter</translation>
    </message>
    <message>
        <source>Next fighter; point; act</source>
        <translation>Nästa kämpe; peka; utför</translation>
    </message>
    <message>
        <source>End round; retreat; computer</source>
        <translation>Avsluta omgång; reträtt; dator</translation>
    </message>
    <message>
        <source>Your nation</source>
        <translation>Din nation</translation>
    </message>
    <message>
        <source>In a colony</source>
        <translation>I en koloni</translation>
    </message>
    <message>
        <source>In a battle by hand</source>
        <translation>I en strid för hand</translation>
    </message>
    <message>
        <source>Next idle dragon</source>
        <translation>Nästa lediga drake</translation>
    </message>
    <message>
        <source>Table of dragons</source>
        <translation>Tabell över drakar</translation>
    </message>
    <message>
        <source>Table of cities</source>
        <translation>Tabell över städer</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Varningar</translation>
    </message>
    <message>
        <source>Flagship: choose yours</source>
        <translation>Flaggskepp: välj ditt</translation>
    </message>
    <message>
        <source>Flagship: the ranks</source>
        <translation>Flaggskepp: ställningen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pilar</translation>
    </message>
    <message>
        <source>Point at an area</source>
        <translation>Peka på en ruta</translation>
    </message>
    <message>
        <source>Choose it, as a click does</source>
        <translation>Välj den, som med ett klick</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellanslag</translation>
    </message>
    <message>
        <source>As a right click</source>
        <translation>Som ett högerklick</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zooma</translation>
    </message>
    <message>
        <source>Go to your home</source>
        <translation>Gå till ditt hem</translation>
    </message>
    <message>
        <source>Next dragon</source>
        <translation>Nästa drake</translation>
    </message>
    <message>
        <source>Next rival dragon, next city</source>
        <translation>Nästa rivaldrake, nästa stad</translation>
    </message>
    <message>
        <source>Open the area</source>
        <translation>Öppna rutan</translation>
    </message>
    <message>
        <source>Choose all dragons</source>
        <translation>Välj alla drakar</translation>
    </message>
    <message>
        <source>Your realm</source>
        <translation>Ditt rike</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>På kartan</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>The levels of standing</source>
        <translation>Relationens nivåer</translation>
    </message>
    <message>
        <source>Standing rises one level at a time, when both agree. Either side can lower it alone.</source>
        <translation>Relationen stiger en nivå i taget, när båda vill. Båda sidor kan sänka den på egen hand.</translation>
    </message>
</context>
<context>
    <name>Land</name>
    <message>
        <source>Never seen</source>
        <translation>Aldrig sedd</translation>
    </message>
    <message>
        <source>A part of the Talisman lies here.</source>
        <translation>Här ligger en del av Talismanen.</translation>
    </message>
    <message>
        <source>Send a dragon to see what is there.</source>
        <translation>Skicka en drake för att se vad som finns där.</translation>
    </message>
    <message>
        <source>Dragons fly over water, but none can rest on it. No part is hidden in it.</source>
        <translation>Drakar flyger över vatten men kan inte vila där. Ingen del är gömd i vatten.</translation>
    </message>
    <message>
        <source>Its cover takes {n}% off the chance of being spotted.</source>
        <translation>Terrängens skydd minskar risken att upptäckas med {n}%.</translation>
    </message>
    <message>
        <source>It gives no cover.</source>
        <translation>Terrängen ger inget skydd.</translation>
    </message>
    <message>
        <source>Flying in costs {flight} speed. {cover} A search finds a part that lies here about {search}% of the time.</source>
        <translation>Att flyga in kostar {flight} i fart. {cover} En del som ligger här hittas vid ungefär {search}% av sökningarna.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Arrows move the cursor. Enter chooses a unit, and Space sends it. Ctrl+arrows step it.</source>
        <translation>Pilarna flyttar markören. Enter väljer en enhet och mellanslag skickar den. Ctrl+pilar stegar den.</translation>
    </message>
</context>
<context>
    <name>LandTopics</name>
    <message>
        <source>The land</source>
        <translation>Landet</translation>
    </message>
    <message>
        <source>The continent is hidden until your units see it, and then stays on your chart. Entering a square takes some of a unit’s movement, and a diagonal step two fifths more. Only flat land can be built on.</source>
        <translation>Kontinenten är dold tills dina enheter ser den, och stannar sedan på din karta. Att gå in på en ruta kostar förflyttning, och ett diagonalt steg två femtedelar mer. Bara flack mark går att bygga på.</translation>
    </message>
    <message>
        <source>Open country, for farms and for quick marches.</source>
        <translation>Öppet land, för gårdar och snabba marscher.</translation>
    </message>
    <message>
        <source>Timber for mills, the more the deeper they stand in it.</source>
        <translation>Virke åt sågverk, mer ju djupare in de står.</translation>
    </message>
    <message>
        <source>Dense, slow to cross, and rich in wood.</source>
        <translation>Tät, svårforcerad och rik på trä.</translation>
    </message>
    <message>
        <source>A hard climb. Ore and gold lie at its foot.</source>
        <translation>En tung klättring. Malm och guld finns vid foten.</translation>
    </message>
    <message>
        <source>Dry land where little grows, and ore lies bare.</source>
        <translation>Torrt land där nästan inget växer och malmen ligger bar.</translation>
    </message>
    <message>
        <source>Snow and hard ground, where little grows but ore can be dug.</source>
        <translation>Snö och hård mark, där nästan inget växer men malm kan brytas.</translation>
    </message>
    <message>
        <source>It runs downhill to a lake or the sea. Units walk along it and ford it.</source>
        <translation>Den rinner ned till en sjö eller havet. Enheter går längs den och vadar över.</translation>
    </message>
    <message>
        <source>Inland water, where rivers end. Go round it.</source>
        <translation>Vatten i inlandet, där floder slutar. Gå runt det.</translation>
    </message>
    <message>
        <source>The way that you came. Docks stand on it, beside the shore.</source>
        <translation>Vägen du kom. Hamnar ligger i det, intill stranden.</translation>
    </message>
    <message>
        <source>Takes {cost} movement on foot</source>
        <translation>Kostar {cost} förflyttning till fots</translation>
    </message>
    <message>
        <source>Takes {cost} movement, for ships only</source>
        <translation>Kostar {cost} förflyttning, bara för skepp</translation>
    </message>
    <message>
        <source>Neither walked nor sailed</source>
        <translation>Här kan man varken gå eller segla</translation>
    </message>
    <message>
        <source>Flat land</source>
        <translation>Flack mark</translation>
    </message>
    <message>
        <source>Crossing it</source>
        <translation>Att ta sig över</translation>
    </message>
    <message>
        <source>{amount} for each such square under it</source>
        <translation>{amount} för varje sådan ruta under</translation>
    </message>
    <message>
        <source>{amount} for each such square beside it</source>
        <translation>{amount} för varje sådan ruta intill</translation>
    </message>
    <message>
        <source>{percent}% more beside a river</source>
        <translation>{percent}% mer vid en flod</translation>
    </message>
    <message>
        <source>{commodity} each turn, for each level:</source>
        <translation>{commodity} per runda och nivå:</translation>
    </message>
    <message>
        <source>Of a thousand flat squares beside it, {many} hold gold. Away from mountains and rivers, {few} do.</source>
        <translation>Av tusen flacka rutor intill har {many} guld. Långt från berg och floder är det {few}.</translation>
    </message>
    <message>
        <source>Prospecting</source>
        <translation>Guldletning</translation>
    </message>
    <message>
        <source>It needs {squares} flat squares beside it.</source>
        <translation>Kräver {squares} flacka rutor intill.</translation>
    </message>
    <message>
        <source>Found at its source.</source>
        <translation>Upptäcks vid källan.</translation>
    </message>
    <message>
        <source>Found at its summit.</source>
        <translation>Upptäcks på toppen.</translation>
    </message>
    <message>
        <source>Found at its middle.</source>
        <translation>Upptäcks i mitten.</translation>
    </message>
    <message>
        <source>{points} points for the first to find it</source>
        <translation>{points} poäng till den som upptäcker det först</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>Landmärken</translation>
    </message>
    <message>
        <source>The first nation to find a landmark scores for it, and gives it the name that everyone will see.</source>
        <translation>Den nation som först hittar ett landmärke får poäng och ger det namnet som alla ser.</translation>
    </message>
    <message>
        <source>Tribes</source>
        <translation>Stammar</translation>
    </message>
    <message>
        <source>The continent is already home to small, independent peoples. Each has a village, and a range of {least} to {most} squares round it where nobody else may build. They never march on a colony.</source>
        <translation>På kontinenten bor redan små, självständiga folk. Vart och ett har en by, och marker som når {least} till {most} rutor runt den, där ingen annan får bygga. De tågar aldrig mot en koloni.</translation>
    </message>
    <message>
        <source>They let your people pass.</source>
        <translation>De låter ditt folk passera.</translation>
    </message>
    <message>
        <source>They fight soldiers in their range, and lead the unarmed out of it.</source>
        <translation>De strider mot soldater på sina marker och leder ut de obeväpnade.</translation>
    </message>
    <message>
        <source>A patrol of {patrol} comes with a {percent}% chance each turn</source>
        <translation>En patrull på {patrol} kommer med {percent}% risk varje runda</translation>
    </message>
    <message>
        <source>A church within {squares} squares of their range may win them over. They take up one faith at most.</source>
        <translation>En kyrka inom {squares} rutor från deras marker kan vinna över dem. De antar högst en tro.</translation>
    </message>
    <message>
        <source>{percent}% a turn for each church level, and half that if they are hostile</source>
        <translation>{percent}% per runda för varje nivå i kyrkan, och hälften om de är fientliga</translation>
    </message>
    <message>
        <source>Defenders</source>
        <translation>Försvarare</translation>
    </message>
    <message>
        <source>A village has {least} to {most}, who fight as infantry of level {level}. One is made good every {turns} turns.</source>
        <translation>En by har {least} till {most}, som strider som infanteri på nivå {level}. En ersätts på {turns} rundor.</translation>
    </message>
    <message>
        <source>Attacking a village</source>
        <translation>Att anfalla en by</translation>
    </message>
    <message>
        <source>The tribe is hostile to you for {turns} turns. If the village falls, its people leave and the range is free.</source>
        <translation>Stammen är fientlig mot dig i {turns} rundor. Om byn faller ger sig folket av och markerna blir lediga.</translation>
    </message>
    <message>
        <source>Taking it brings your nearest colony {gold} gold for each defender at full strength</source>
        <translation>Intar du den får din närmaste koloni {gold} guld för varje försvarare vid full styrka</translation>
    </message>
</context>
<context>
    <name>LedgerTable</name>
    <message>
        <source>In the treasury</source>
        <translation>I skattkammaren</translation>
    </message>
    <message>
        <source>Taxes</source>
        <translation>Skatter</translation>
    </message>
    <message>
        <source>Dragon food</source>
        <translation>Drakmat</translation>
    </message>
    <message>
        <source>Egg heat</source>
        <translation>Äggvärme</translation>
    </message>
    <message>
        <source>City investment</source>
        <translation>Investeringar</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Forskning</translation>
    </message>
    <message>
        <source>Gifts and purchases</source>
        <translation>Gåvor och köp</translation>
    </message>
    <message>
        <source>Gold left</source>
        <translation>Guld kvar</translation>
    </message>
    <message>
        <source>Bills unpaid</source>
        <translation>Obetalt</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Förra mån.</translation>
    </message>
    <message>
        <source>{month} forecast</source>
        <translation>Prognos {month}</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Hatch dragons and hunt the Talisman</source>
        <translation>Kläck drakar och jaga Talismanen</translation>
    </message>
    <message>
        <source>Land, explore and found a colony</source>
        <translation>Landstig, utforska och grunda en koloni</translation>
    </message>
    <message>
        <source>Fly, build and bring down a roost</source>
        <translation>Flyg, bygg och fäll ett näste</translation>
    </message>
</context>
<context>
    <name>LessonCard</name>
    <message>
        <source>Which game will you learn?</source>
        <translation>Vilket spel vill du lära dig?</translation>
    </message>
</context>
<context>
    <name>Likeness</name>
    <message>
        <source>one month old</source>
        <translation>en månad gammal</translation>
    </message>
    <message>
        <source>{n} months old</source>
        <translation>{n} månader gammal</translation>
    </message>
    <message>
        <source>one victory</source>
        <translation>en seger</translation>
    </message>
    <message>
        <source>{n} victories</source>
        <translation>{n} segrar</translation>
    </message>
    <message>
        <source>Unfed! A dragon deserts after {months} hungry months.</source>
        <translation>Utan mat! En drake rymmer efter {months} hungriga månader.</translation>
    </message>
    <message>
        <source>Eats {away} gold a month, or {home} at home.</source>
        <translation>Äter för {away} guld i månaden, eller {home} hemma.</translation>
    </message>
    <message>
        <source>Carries a part of the Talisman</source>
        <translation>Bär en del av Talismanen</translation>
    </message>
    <message>
        <source>Carries {n} parts of the Talisman</source>
        <translation>Bär {n} delar av Talismanen</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Hälsa</translation>
    </message>
    <message>
        <source>It heals on land, and fastest at home.</source>
        <translation>Den läker på land, och fortast hemma.</translation>
    </message>
    <message>
        <source>Weariness</source>
        <translation>Trötthet</translation>
    </message>
    <message>
        <source>A weary dragon is slower and weaker.</source>
        <translation>En trött drake är långsammare och svagare.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Styrka</translation>
    </message>
    <message>
        <source>How hard it strikes.</source>
        <translation>Hur hårt den slår.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Pansar</translation>
    </message>
    <message>
        <source>Softens every blow that it takes.</source>
        <translation>Dämpar varje slag den får.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Fart</translation>
    </message>
    <message>
        <source>How far it flies in a month.</source>
        <translation>Hur långt den flyger på en månad.</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Vaksamhet</translation>
    </message>
    <message>
        <source>Helps it to spot dragons and to find parts.</source>
        <translation>Hjälper den att upptäcka drakar och hitta delar.</translation>
    </message>
</context>
<context>
    <name>LiveFrame</name>
    <message>
        <source>The host's controls: pause (F7) and seats</source>
        <translation>Värdens reglage: paus (F7) och platser</translation>
    </message>
    <message>
        <source>Pause or resume (F7)</source>
        <translation>Pausa eller fortsätt (F7)</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Lämna spelet?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Lämna</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Your seat is kept, and you can come back from the list of games. The game goes on while another player is here, and otherwise waits for you.</source>
        <translation>Du behåller din plats och kan komma tillbaka från spellistan. Spelet fortsätter så länge någon annan spelare är här, annars väntar det på dig.</translation>
    </message>
</context>
<context>
    <name>LiveSitting</name>
    <message>
        <source>A caretaker played for you while you were away. The seat is yours again.</source>
        <translation>En vikarie spelade åt dig medan du var borta. Platsen är din igen.</translation>
    </message>
    <message>
        <source>The connection is lost.</source>
        <translation>Anslutningen är bruten.</translation>
    </message>
</context>
<context>
    <name>LobbyPage</name>
    <message>
        <source>Changed by the host: {options}</source>
        <translation>Ändrat av värden: {options}</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Platser</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Alternativ</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chatt</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>See the report.</source>
        <translation>Se rapporten.</translation>
    </message>
    <message>
        <source>*{rivals} fought over {city},* which lay undefended.</source>
        <translation>*{rivals} stred om {city},* som låg utan försvar.</translation>
    </message>
    <message>
        <source>{dragon}’s flight</source>
        <translation>{dragon} med följe</translation>
    </message>
    <message>
        <source>{ours} fought {rivals}, and neither side held the field.</source>
        <translation>{ours} stred mot {rivals}, och ingen sida behöll fältet.</translation>
    </message>
    <message>
        <source>*{ours} won a battle* against {rivals}.</source>
        <translation>*{ours} vann en strid* mot {rivals}.</translation>
    </message>
    <message>
        <source>{ours} fought {rivals} to a standstill.</source>
        <translation>{ours} stred mot {rivals} utan att någon vann.</translation>
    </message>
    <message>
        <source>*{ours} lost a battle* against {rivals}.</source>
        <translation>*{ours} förlorade en strid* mot {rivals}.</translation>
    </message>
    <message>
        <source>*{city} beat off an assault* by {rivals}.</source>
        <translation>*{city} höll för stormningen* och slog tillbaka {rivals}.</translation>
    </message>
    <message>
        <source>{city} is holding out against {rivals}.</source>
        <translation>{city} håller stånd mot {rivals}.</translation>
    </message>
    <message>
        <source>*The defence of {city} was broken* by {rivals}.</source>
        <translation>*Försvaret i {city} bröts ner* av {rivals}.</translation>
    </message>
    <message>
        <source>*You won the battle* for {city}.</source>
        <translation>*Du vann striden* om {city}.</translation>
    </message>
    <message>
        <source>The battle for {city} is not yet decided.</source>
        <translation>Striden om {city} är ännu inte avgjord.</translation>
    </message>
    <message>
        <source>*You lost the battle* for {city}.</source>
        <translation>*Du förlorade striden* om {city}.</translation>
    </message>
    <message>
        <source>*A visitor offers an egg* ({breed}) for {gold} gold, until the end of {month}.</source>
        <translation>*En besökare erbjuder ett ägg* ({breed}) för {gold} guld, till slutet av {month}.</translation>
    </message>
    <message>
        <source>*A new egg* ({breed}) lies in your rack, bought for {gold} gold.</source>
        <translation>*Ett nytt ägg* ({breed}) ligger på din hylla, köpt för {gold} guld.</translation>
    </message>
    <message>
        <source>{wizard} has received your gift: {gift}.</source>
        <translation>{wizard} har fått din gåva: {gift}.</translation>
    </message>
    <message>
        <source>*{wizard} has sent you a gift:* {gift}.</source>
        <translation>*{wizard} har skickat dig en gåva:* {gift}.</translation>
    </message>
    <message>
        <source>{n} gold</source>
        <translation>{n} guld</translation>
    </message>
    <message>
        <source>an egg</source>
        <translation>ett ägg</translation>
    </message>
    <message>
        <source>*{wizard} has not accepted your truce.* The offer stands until you withdraw it.</source>
        <translation>*{wizard} har inte godtagit din vapenvila.* Erbjudandet gäller tills du drar tillbaka det.</translation>
    </message>
    <message>
        <source>*{wizard} offers you a truce.* Answer in the Council.</source>
        <translation>*{wizard} erbjuder dig vapenvila.* Svara i Rådet.</translation>
    </message>
    <message>
        <source>*Your truce with {wizard} has begun.*</source>
        <translation>*Din vapenvila med {wizard} har börjat.*</translation>
    </message>
    <message>
        <source>Your truce with {wizard} holds for *one last month.*</source>
        <translation>Din vapenvila med {wizard} gäller *en sista månad.*</translation>
    </message>
    <message>
        <source>*{wizard} is ending your truce.* It holds for one last month.</source>
        <translation>*{wizard} säger upp er vapenvila.* Den gäller en sista månad.</translation>
    </message>
    <message>
        <source>*Your truce with {wizard} is over.*</source>
        <translation>*Din vapenvila med {wizard} är slut.*</translation>
    </message>
    <message>
        <source>*An egg has hatched:* {dragon} ({breed}, {quality}%) awaits your orders.</source>
        <translation>*Ett ägg har kläckts:* {dragon} ({breed}, {quality}%) väntar på dina order.</translation>
    </message>
    <message>
        <source>*{dragon} is starving,* and will desert unless fed this month.</source>
        <translation>*{dragon} svälter* och rymmer om den inte får mat den här månaden.</translation>
    </message>
    <message>
        <source>*{dragon} went unfed,* and will desert after {n} more such months.</source>
        <translation>*{dragon} blev utan mat* och rymmer efter {n} sådana månader till.</translation>
    </message>
    <message>
        <source>*{dragon} has deserted you* for want of food.</source>
        <translation>*{dragon} har rymt från dig* i brist på mat.</translation>
    </message>
    <message>
        <source>{dragon} has arrived, and stands guard.</source>
        <translation>{dragon} är framme och står på vakt.</translation>
    </message>
    <message>
        <source>{dragon} now stands guard at {city}.</source>
        <translation>{dragon} står nu på vakt i {city}.</translation>
    </message>
    <message>
        <source>{dragon} found only water at the goal, and makes for the shore.</source>
        <translation>{dragon} fann bara vatten vid målet och flyger mot land.</translation>
    </message>
    <message>
        <source>{dragon} has grown *old and mighty.*</source>
        <translation>{dragon} har blivit *gammal och mäktig.*</translation>
    </message>
    <message>
        <source>{dragon} is now *an elder,* famous and feared.</source>
        <translation>{dragon} är nu *uråldrig,* ryktbar och fruktad.</translation>
    </message>
    <message>
        <source>{dragon} is now *fully grown.*</source>
        <translation>{dragon} är nu *fullvuxen.*</translation>
    </message>
    <message>
        <source>*{dragon} fled the battle,* and is flying home.</source>
        <translation>*{dragon} flydde från striden* och flyger hem.</translation>
    </message>
    <message>
        <source>*{dragon} has been slain.*</source>
        <translation>*{dragon} har stupat.*</translation>
    </message>
    <message>
        <source>*{dragon} has been slain* by the forces of {wizard}.</source>
        <translation>*{dragon} har stupat* i strid mot {wizard}.</translation>
    </message>
    <message>
        <source>*{dragon} lives again,* and has risen at your home.</source>
        <translation>*{dragon} lever igen* och har uppstått i din hemstad.</translation>
    </message>
    <message>
        <source>*{dragon} is in your thrall,* and has forsaken {wizard}.</source>
        <translation>*{dragon} är i ditt våld* och har övergett {wizard}.</translation>
    </message>
    <message>
        <source>*{dragon} has been enthralled,* and now serves {wizard}.</source>
        <translation>*{dragon} har trollbundits* och tjänar nu {wizard}.</translation>
    </message>
    <message>
        <source>{dragon} is rested and whole, and takes up its mission.</source>
        <translation>{dragon} är utvilad och läkt och återupptar sitt uppdrag.</translation>
    </message>
    <message>
        <source>*A storm has stopped {dragon}* for the month.</source>
        <translation>*En storm har stoppat {dragon}* den här månaden.</translation>
    </message>
    <message>
        <source>*{dragon} has no quarry left to hunt,* and stands guard.</source>
        <translation>*{dragon} har inget byte kvar att jaga* och står på vakt.</translation>
    </message>
    <message>
        <source>*The Talisman’s {part} has woken.* Send dragons to search for it.</source>
        <translation>*Den {part} av Talismanen har vaknat.* Skicka ut drakar att söka efter den.</translation>
    </message>
    <message>
        <source>{dragon} searched in vain: no part is awake and hidden.</source>
        <translation>{dragon} sökte förgäves: ingen del är vaken och gömd.</translation>
    </message>
    <message>
        <source>{dragon} searched: no part lies within one area.</source>
        <translation>{dragon} sökte: ingen del finns inom en ruta.</translation>
    </message>
    <message>
        <source>{dragon} searched: no part lies within {n} areas.</source>
        <translation>{dragon} sökte: ingen del finns inom {n} rutor.</translation>
    </message>
    <message>
        <source>{dragon} senses *the {part} in this very area,* and searches on.</source>
        <translation>{dragon} anar *den {part} i just den här rutan* och söker vidare.</translation>
    </message>
    <message>
        <source>{dragon} senses *the {part} close by.*</source>
        <translation>{dragon} anar *den {part} alldeles i närheten.*</translation>
    </message>
    <message>
        <source>{dragon} senses *the {part} to the {toward},* within {n} areas.</source>
        <translation>{dragon} anar *den {part} i {toward},* inom {n} rutor.</translation>
    </message>
    <message>
        <source>{dragon} senses *the {part}* within {n} areas.</source>
        <translation>{dragon} anar *den {part}* inom {n} rutor.</translation>
    </message>
    <message>
        <source>The dowsing rod pulls *to the {toward},* toward the {part}.</source>
        <translation>Slagrutan drar *åt {toward},* mot den {part}.</translation>
    </message>
    <message>
        <source>Your magic has found *the {part}.* Click here to see where.</source>
        <translation>Din magi har funnit *den {part}.* Klicka här för att se var.</translation>
    </message>
    <message>
        <source>A rumour in {city} tells of *the {part}.* Your map shows the region.</source>
        <translation>I {city} går ett rykte om *den {part}.* Din karta visar trakten.</translation>
    </message>
    <message>
        <source>*The {part} has been dropped,* and lies there for the taking.</source>
        <translation>*Den {part} har tappats* och ligger fri att ta.</translation>
    </message>
    <message>
        <source>*You have found the {part}* of the Talisman!</source>
        <translation>*Du har hittat den {part}* av Talismanen!</translation>
    </message>
    <message>
        <source>*You have picked up the {part}* of the Talisman!</source>
        <translation>*Du har plockat upp den {part}* av Talismanen!</translation>
    </message>
    <message>
        <source>*You have seized the {part}* of the Talisman!</source>
        <translation>*Du har erövrat den {part}* av Talismanen!</translation>
    </message>
    <message>
        <source>*The {part} has torn free,* and come to you!</source>
        <translation>*Den {part} har slitit sig* och kommit till dig!</translation>
    </message>
    <message>
        <source>{wizard} has found *the {part}* of the Talisman.</source>
        <translation>{wizard} har hittat *den {part}* av Talismanen.</translation>
    </message>
    <message>
        <source>{wizard} has picked up *the {part}* of the Talisman.</source>
        <translation>{wizard} har plockat upp *den {part}* av Talismanen.</translation>
    </message>
    <message>
        <source>{wizard} has seized *the {part}* of the Talisman.</source>
        <translation>{wizard} har erövrat *den {part}* av Talismanen.</translation>
    </message>
    <message>
        <source>*The {part} has torn free,* and gone to {wizard}.</source>
        <translation>*Den {part} har slitit sig* och hamnat hos {wizard}.</translation>
    </message>
    <message>
        <source>{dragon} left *the {part}* in your vault, where it stirs unrest.</source>
        <translation>{dragon} lämnade *den {part}* i ditt valv, där den väcker oro.</translation>
    </message>
    <message>
        <source>{dragon} took *the {part}* from your vault.</source>
        <translation>{dragon} hämtade *den {part}* ur ditt valv.</translation>
    </message>
    <message>
        <source>*The {part} has slipped away* and lies hidden anew. The hunt is on!</source>
        <translation>*Den {part} har glidit undan* och ligger gömd på nytt. Jakten kan börja!</translation>
    </message>
    <message>
        <source>*The {part} slips away this month,* unless a part changes hands.</source>
        <translation>*Den {part} glider undan den här månaden,* om ingen del byter ägare.</translation>
    </message>
    <message>
        <source>*Three rivals hold a part each.* In {n} months the {part}, held longest, will slip away.</source>
        <translation>*Tre rivaler har var sin del.* Om {n} månader glider den {part} undan, eftersom den har ägts längst.</translation>
    </message>
    <message>
        <source>*You hold two parts.* Keep them this month, and the third is yours.</source>
        <translation>*Du har två delar.* Behåll dem månaden ut, så är den tredje din.</translation>
    </message>
    <message>
        <source>*You hold two parts.* Keep them {n} months, and the third is yours.</source>
        <translation>*Du har två delar.* Behåll dem i {n} månader, så är den tredje din.</translation>
    </message>
    <message>
        <source>*{wizard} holds two parts,* and gains the third as this month ends.</source>
        <translation>*{wizard} har två delar* och får den tredje när månaden är slut.</translation>
    </message>
    <message>
        <source>*{wizard} holds two parts,* and gains the third in {n} months.</source>
        <translation>*{wizard} har två delar* och får den tredje om {n} månader.</translation>
    </message>
    <message>
        <source>first part</source>
        <translation>första delen</translation>
    </message>
    <message>
        <source>second part</source>
        <translation>andra delen</translation>
    </message>
    <message>
        <source>third part</source>
        <translation>tredje delen</translation>
    </message>
    <message>
        <source>part</source>
        <translation>eftersökta delen</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norr</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nordost</translation>
    </message>
    <message>
        <source>east</source>
        <translation>öster</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sydost</translation>
    </message>
    <message>
        <source>south</source>
        <translation>söder</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>sydväst</translation>
    </message>
    <message>
        <source>west</source>
        <translation>väster</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nordväst</translation>
    </message>
    <message>
        <source>*You have learnt {spell}.* It is ready to cast.</source>
        <translation>*Du har lärt dig {spell}.* Nu kan du kasta besvärjelsen.</translation>
    </message>
    <message>
        <source>*Nothing is left to study,* but research is still paid. Stop its budget.</source>
        <translation>*Inget finns kvar att studera,* men forskningen kostar ännu. Nolla budgeten.</translation>
    </message>
    <message>
        <source>*Research wasted {gold} gold and {mana} mana.* Choose a spell to study.</source>
        <translation>*Forskningen slösade bort {gold} guld och {mana} mana.* Välj en besvärjelse att studera.</translation>
    </message>
    <message>
        <source>*Research wasted {mana} mana.* Choose a spell to study.</source>
        <translation>*Forskningen slösade bort {mana} mana.* Välj en besvärjelse att studera.</translation>
    </message>
    <message>
        <source>*Research wasted {gold} gold.* Choose a spell to study.</source>
        <translation>*Forskningen slösade bort {gold} guld.* Välj en besvärjelse att studera.</translation>
    </message>
    <message>
        <source>*{spell}* took effect on {target}.</source>
        <translation>*{spell}* verkade på {target}.</translation>
    </message>
    <message>
        <source>*{spell}* took effect.</source>
        <translation>*{spell}* verkade.</translation>
    </message>
    <message>
        <source>*{spell}* took effect at {target}.</source>
        <translation>*{spell}* verkade vid {target}.</translation>
    </message>
    <message>
        <source>*{spell}* took effect beside {target}.</source>
        <translation>*{spell}* verkade intill {target}.</translation>
    </message>
    <message>
        <source>*{spell}* took effect {n} areas from {target}.</source>
        <translation>*{spell}* verkade {n} rutor från {target}.</translation>
    </message>
    <message>
        <source>Your {spell} has *drawn {mana} mana* from {city}.</source>
        <translation>Med {spell} har du *dragit {mana} mana* ur {city}.</translation>
    </message>
    <message>
        <source>A rival’s {spell} has *drained {mana} mana* from {city}.</source>
        <translation>Med {spell} har en rival *sugit {mana} mana* ur {city}.</translation>
    </message>
    <message>
        <source>*{spell} fizzled:* its target was gone or resisted. You get {mana} mana back.</source>
        <translation>*{spell} slog slint:* målet var borta eller stod emot. Du får tillbaka {mana} mana.</translation>
    </message>
    <message>
        <source>*A rival has cast {spell}* on {target}.</source>
        <translation>*En rival har kastat {spell}* på {target}.</translation>
    </message>
    <message>
        <source>*A rival has cast {spell}* against you.</source>
        <translation>*En rival har kastat {spell}* mot dig.</translation>
    </message>
    <message>
        <source>*A rival has drained {mana} mana* from you.</source>
        <translation>*En rival har sugit {mana} mana* ur dig.</translation>
    </message>
    <message>
        <source>*You have drawn {mana} mana* from {wizard}.</source>
        <translation>*Du har tagit {mana} mana* från {wizard}.</translation>
    </message>
    <message>
        <source>one city</source>
        <translation>en stad</translation>
    </message>
    <message>
        <source>{n} cities</source>
        <translation>{n} städer</translation>
    </message>
    <message>
        <source>one dragon</source>
        <translation>en drake</translation>
    </message>
    <message>
        <source>{n} dragons</source>
        <translation>{n} drakar</translation>
    </message>
    <message>
        <source>one egg</source>
        <translation>ett ägg</translation>
    </message>
    <message>
        <source>{n} eggs</source>
        <translation>{n} ägg</translation>
    </message>
    <message>
        <source>*The ledger of {wizard} lies open:* {holdings}.</source>
        <translation>*Räkenskaperna hos {wizard} ligger öppna:* {holdings}.</translation>
    </message>
    <message>
        <source>{wizard} has *{gold} gold* and *{mana} mana.*</source>
        <translation>{wizard} har *{gold} guld* och *{mana} mana.*</translation>
    </message>
    <message>
        <source>{wizard} took {taxes} in taxes, and had bills of {bills}.</source>
        <translation>{wizard} fick in {taxes} i skatt och hade utgifter på {bills}.</translation>
    </message>
    <message>
        <source>{wizard} knows {spells}.</source>
        <translation>{wizard} kan {spells}.</translation>
    </message>
    <message>
        <source>{wizard} knows no spell.</source>
        <translation>{wizard} kan ingen besvärjelse.</translation>
    </message>
    <message>
        <source>The vault of {wizard} holds *the {parts}.*</source>
        <translation>I valvet hos {wizard} ligger *{parts}.*</translation>
    </message>
    <message>
        <source>You hand the egg back, and keep your gold.</source>
        <translation>Du lämnar tillbaka ägget och behåller ditt guld.</translation>
    </message>
    <message>
        <source>You withdrew your gift to {wizard}.</source>
        <translation>Du tog tillbaka din gåva till {wizard}.</translation>
    </message>
    <message>
        <source>{subject}: {reason}</source>
        <translation>{subject}: {reason}</translation>
    </message>
    <message>
        <source>You buy *an egg* ({breed}) for {gold} gold. It comes as the month ends.</source>
        <translation>Du köper *ett ägg* ({breed}) för {gold} guld. Det kommer när månaden är slut.</translation>
    </message>
    <message>
        <source>You give *{gift}* to {wizard}, as the month ends.</source>
        <translation>Du ger *{gift}* till {wizard} när månaden är slut.</translation>
    </message>
    <message>
        <source>You *accept the truce* that {wizard} offers.</source>
        <translation>Du *godtar vapenvilan* som {wizard} erbjuder.</translation>
    </message>
    <message>
        <source>You *keep your truce* with {wizard}.</source>
        <translation>Du *behåller vapenvilan* med {wizard}.</translation>
    </message>
    <message>
        <source>You *give notice* to end your truce with {wizard}.</source>
        <translation>Du *säger upp* vapenvilan med {wizard}.</translation>
    </message>
    <message>
        <source>You *offer a truce* to {wizard}.</source>
        <translation>Du *erbjuder vapenvila* åt {wizard}.</translation>
    </message>
    <message>
        <source>You no longer seek a truce with {wizard}.</source>
        <translation>Du söker inte längre vapenvila med {wizard}.</translation>
    </message>
    <message>
        <source>You cast *{spell}* on {target}. It takes effect as the month ends.</source>
        <translation>Du kastar *{spell}* på {target}. Besvärjelsen verkar när månaden är slut.</translation>
    </message>
    <message>
        <source>You cast *{spell}*. It takes effect as the month ends.</source>
        <translation>Du kastar *{spell}*. Besvärjelsen verkar när månaden är slut.</translation>
    </message>
    <message>
        <source>You withdrew *{spell}*, and keep its {mana} mana.</source>
        <translation>Du tog tillbaka *{spell}* och behåller {mana} mana.</translation>
    </message>
    <message>
        <source>You rule from {city}. *The last flagship* wins.</source>
        <translation>Du härskar från {city}. *Sista flaggskeppet* vinner.</translation>
    </message>
    <message>
        <source>You rule from {city}. Gather the three parts of *the Talisman* to win.</source>
        <translation>Du härskar från {city}. Samla de tre delarna av *Talismanen* för att vinna.</translation>
    </message>
    <message>
        <source>*The treasury ran dry,* {gold} gold short of the bills.</source>
        <translation>*Skattkammaren sinade:* det fattades {gold} guld till utgifterna.</translation>
    </message>
    <message>
        <source>*The treasury ran dry,* {gold} gold short. An egg went cold and is lost.</source>
        <translation>*Skattkammaren sinade:* det fattades {gold} guld. Ett ägg kallnade och är förlorat.</translation>
    </message>
    <message>
        <source>*The treasury ran dry,* {gold} gold short. {n} eggs went cold and are lost.</source>
        <translation>*Skattkammaren sinade:* det fattades {gold} guld. {n} ägg kallnade och är förlorade.</translation>
    </message>
    <message>
        <source>*You cannot pay this month’s bills.* Spend less: any warm egg would be lost.</source>
        <translation>*Du kan inte betala månadens utgifter.* Dra ner på dem, annars går alla varma ägg förlorade.</translation>
    </message>
    <message>
        <source>*The treasury will run dry in {n} months.* Spend less, or tax more.</source>
        <translation>*Skattkammaren sinar om {n} månader.* Minska utgifterna eller höj skatten.</translation>
    </message>
    <message>
        <source>{city} is a home, safe through month {month}. Your dragons wait there.</source>
        <translation>{city} är en hemstad, fredad till och med månad {month}. Dina drakar väntar där.</translation>
    </message>
    <message>
        <source>*{city} is yours.* Its people are angry: guard it, or tax it lightly.</source>
        <translation>*{city} är nu din stad.* Folket är argt: vakta staden eller håll skatten låg.</translation>
    </message>
    <message>
        <source>*You have taken {city}* from {wizard}.</source>
        <translation>*Du har tagit {city}* från {wizard}.</translation>
    </message>
    <message>
        <source>*{city} has fallen* to {wizard}.</source>
        <translation>*{city} har fallit* och tillhör nu {wizard}.</translation>
    </message>
    <message>
        <source>*{city} has rebelled,* and is a free city.</source>
        <translation>*{city} har gjort uppror* och är en fri stad.</translation>
    </message>
    <message>
        <source>*Your home may rebel ({chance}%).* Keep a dragon in {city}, and cut its tax.</source>
        <translation>*Din hemstad kan göra uppror ({chance}%).* Ha en drake i {city} och sänk skatten där.</translation>
    </message>
    <message>
        <source>Settlers have founded the free city of {city}.</source>
        <translation>Nybyggare har grundat den fria staden {city}.</translation>
    </message>
    <message>
        <source>*Your realm has fallen.* {cause}</source>
        <translation>*Ditt rike har fallit.* {cause}</translation>
    </message>
    <message>
        <source>*You have overthrown {wizard},* who is out of the game.</source>
        <translation>*Du har störtat {wizard},* som är ute ur spelet.</translation>
    </message>
    <message>
        <source>{wizard} has neither eggs nor dragons, and is out of the game.</source>
        <translation>{wizard} har varken ägg eller drakar och är ute ur spelet.</translation>
    </message>
    <message>
        <source>{wizard} is out of the game, overthrown by {victor}.</source>
        <translation>{wizard} är ute ur spelet, störtad av {victor}.</translation>
    </message>
    <message>
        <source>{wizard} is out of the game, overthrown by rebels at home.</source>
        <translation>{wizard} är ute ur spelet, störtad av ett uppror i hemstaden.</translation>
    </message>
    <message>
        <source>You have neither eggs nor dragons left.</source>
        <translation>Du har varken ägg eller drakar kvar.</translation>
    </message>
    <message>
        <source>Your home city rose against you.</source>
        <translation>Din hemstad reste sig mot dig.</translation>
    </message>
    <message>
        <source>{victor} has taken your home city.</source>
        <translation>{victor} har intagit din hemstad.</translation>
    </message>
    <message>
        <source>{dragons} have arrived, and stand guard.</source>
        <translation>{dragons} är framme och står på vakt.</translation>
    </message>
    <message>
        <source>{dragons} are rested and whole, and take up their missions.</source>
        <translation>{dragons} är utvilade och läkta och återupptar sina uppdrag.</translation>
    </message>
    <message>
        <source>{dragons} searched in vain: no part is awake and hidden.</source>
        <translation>{dragons} sökte förgäves: ingen del är vaken och gömd.</translation>
    </message>
    <message>
        <source>{dragons} searched, and sensed no part nearby.</source>
        <translation>{dragons} sökte, men anade ingen del i närheten.</translation>
    </message>
    <message>
        <source>*Your spoils from {wizard}:* {gains}.</source>
        <translation>*Ditt byte från {wizard}:* {gains}.</translation>
    </message>
    <message>
        <source>one Talisman part</source>
        <translation>en del av Talismanen</translation>
    </message>
    <message>
        <source>{n} Talisman parts</source>
        <translation>{n} delar av Talismanen</translation>
    </message>
    <message>
        <source>one colony</source>
        <translation>en koloni</translation>
    </message>
    <message>
        <source>{n} colonies</source>
        <translation>{n} kolonier</translation>
    </message>
    <message>
        <source>one unit</source>
        <translation>en enhet</translation>
    </message>
    <message>
        <source>{n} units</source>
        <translation>{n} enheter</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ingenting</translation>
    </message>
    <message>
        <source>*{danger}.* {detail}</source>
        <translation>*{danger}.* {detail}</translation>
    </message>
    <message>
        <source>*A long winter comes* in {first}. The game ends with {last}.</source>
        <translation>*En lång vinter kommer* i {first}. Spelet slutar efter {last}.</translation>
    </message>
    <message>
        <source>*The frost has come* to the edge of the world. {left}</source>
        <translation>*Frosten har kommit* till världens rand. {left}</translation>
    </message>
    <message>
        <source>*The frost advances,* and lies {n} areas deep. {left}</source>
        <translation>*Frosten breder ut sig* och når {n} rutor in. {left}</translation>
    </message>
    <message>
        <source>*The hearths have failed:* no home gives shelter now. {left}</source>
        <translation>*Härdarna har slocknat:* ingen hemstad ger längre skydd. {left}</translation>
    </message>
    <message>
        <source>The frost tired {dragons}.</source>
        <translation>Frosten tröttade ut {dragons}.</translation>
    </message>
    <message>
        <source>*The frost took {people} people* in {cities}, and tired {dragons}.</source>
        <translation>*Frosten tog {people} invånare* i {cities} och tröttade ut {dragons}.</translation>
    </message>
    <message>
        <source>*The frost took {people} people* in {cities}.</source>
        <translation>*Frosten tog {people} invånare* i {cities}.</translation>
    </message>
    <message>
        <source>This is the last month.</source>
        <translation>Det här är sista månaden.</translation>
    </message>
    <message>
        <source>{n} months are left.</source>
        <translation>{n} månader återstår.</translation>
    </message>
    <message>
        <source>*You won a battle* against {enemy}.</source>
        <translation>*Du vann en strid* mot {enemy}.</translation>
    </message>
    <message>
        <source>*You lost a battle* against {enemy}.</source>
        <translation>*Du förlorade en strid* mot {enemy}.</translation>
    </message>
    <message>
        <source>*You won the battle* for {place}.</source>
        <translation>*Du vann striden* om {place}.</translation>
    </message>
    <message>
        <source>*You lost the battle* for {place}.</source>
        <translation>*Du förlorade striden* om {place}.</translation>
    </message>
    <message>
        <source>*{place} beat off an assault* by {enemy}.</source>
        <translation>*{place} slog tillbaka ett anfall* från {enemy}.</translation>
    </message>
    <message>
        <source>*The defence of {place} was broken* by {enemy}.</source>
        <translation>*Försvaret av {place} bröts* av {enemy}.</translation>
    </message>
    <message>
        <source>Watch it.</source>
        <translation>Se striden.</translation>
    </message>
    <message>
        <source>*You have lost:* {units}.</source>
        <translation>*Du har förlorat:* {units}.</translation>
    </message>
    <message>
        <source>{nation} has lost: {units}. You gain *{points} points*.</source>
        <translation>{nation} har förlorat: {units}. Du får *{points} poäng*.</translation>
    </message>
    <message>
        <source>*{nation} has razed {colony}.*</source>
        <translation>*{nation} har bränt ned {colony}.*</translation>
    </message>
    <message>
        <source>*{nation} has taken {colony}.*</source>
        <translation>*{nation} har intagit {colony}.*</translation>
    </message>
    <message>
        <source>*You have taken {colony}* from {nation}.</source>
        <translation>*Du har tagit {colony}* från {nation}.</translation>
    </message>
    <message>
        <source>*You have razed {colony}*, a colony of {nation}.</source>
        <translation>*Du har bränt ned {colony}*, som tillhörde {nation}.</translation>
    </message>
    <message>
        <source>The assault on {place} waits for one more unit.</source>
        <translation>Stormningen av {place} väntar på en enhet till.</translation>
    </message>
    <message>
        <source>The assault on {place} waits for {n} more units.</source>
        <translation>Stormningen av {place} väntar på {n} enheter till.</translation>
    </message>
    <message>
        <source>*The enemy is near {colony}:* {units}.</source>
        <translation>*Fienden är nära {colony}:* {units}.</translation>
    </message>
    <message>
        <source>*This is the last turn.* After it the best score wins.</source>
        <translation>*Det här är sista rundan.* Efter den vinner högst poäng.</translation>
    </message>
    <message>
        <source>*This is the last turn.* After it all whose flagships stand win.</source>
        <translation>*Det här är sista rundan.* Efter den vinner alla som har sitt flaggskepp kvar.</translation>
    </message>
    <message>
        <source>*{n} turns are left.*</source>
        <translation>*{n} rundor återstår.*</translation>
    </message>
    <message>
        <source>*{nation} is close to winning:* {score} points of {goal}.</source>
        <translation>*{nation} är nära att vinna:* {score} poäng av {goal}.</translation>
    </message>
    <message>
        <source>A quiet turn.</source>
        <translation>En lugn runda.</translation>
    </message>
    <message>
        <source>*{colony} is founded.* Click to choose what it builds.</source>
        <translation>*{colony} har grundats.* Klicka för att välja vad som ska byggas.</translation>
    </message>
    <message>
        <source>*{colony} has grown* to level {level}.</source>
        <translation>*{colony} har vuxit* till nivå {level}.</translation>
    </message>
    <message>
        <source>{colony} has built: {buildings}.</source>
        <translation>{colony} har byggt: {buildings}.</translation>
    </message>
    <message>
        <source>{colony} has pulled down a building.</source>
        <translation>{colony} har rivit en byggnad.</translation>
    </message>
    <message>
        <source>{colony} has pulled down {n} buildings.</source>
        <translation>{colony} har rivit {n} byggnader.</translation>
    </message>
    <message>
        <source>{colony} has recruited: *{units}*.</source>
        <translation>{colony} har värvat: *{units}*.</translation>
    </message>
    <message>
        <source>The prospectors of {colony} found no gold.</source>
        <translation>Guldletarna i {colony} hittade inget guld.</translation>
    </message>
    <message>
        <source>*Gold!* The prospectors of {colony} found a site for a mine.</source>
        <translation>*Guld!* Guldletarna i {colony} hittade en plats för en gruva.</translation>
    </message>
    <message>
        <source>*Gold!* The prospectors of {colony} found {n} sites for mines.</source>
        <translation>*Guld!* Guldletarna i {colony} hittade {n} platser för gruvor.</translation>
    </message>
    <message>
        <source>{colony} *struck from its queue:* {jobs}. {reason}</source>
        <translation>{colony} *strök ur sin kö:* {jobs}. {reason}</translation>
    </message>
    <message>
        <source>*{colony} is hungry:* crops were lacking for {n} of its people. It needs a farm.</source>
        <translation>*{colony} svälter:* det saknades säd till {n} av invånarna. En gård behövs.</translation>
    </message>
    <message>
        <source>{colony} *is full*, and needs housing to grow.</source>
        <translation>{colony} *har fullt* och behöver bostäder för att växa.</translation>
    </message>
    <message>
        <source>{name} (level {level})</source>
        <translation>{name} (nivå {level})</translation>
    </message>
    <message>
        <source>Raising a building</source>
        <translation>Utbyggnad</translation>
    </message>
    <message>
        <source>Demolition</source>
        <translation>Rivning</translation>
    </message>
    <message>
        <source>Prospecting</source>
        <translation>Guldletning</translation>
    </message>
    <message>
        <source>Your ship lies off *an unknown continent*. Sail west, and find land for a colony.</source>
        <translation>Ditt skepp ligger utanför *en okänd kontinent*. Segla västerut och hitta land för en koloni.</translation>
    </message>
    <message>
        <source>Your nation: {nation} ({abilities}).</source>
        <translation>Din nation: {nation} ({abilities}).</translation>
    </message>
    <message>
        <source>{units} *could not go on.* {reason}</source>
        <translation>{units} *kunde inte fortsätta.* {reason}</translation>
    </message>
    <message>
        <source>{units} found no more to explore.</source>
        <translation>{units} hittade inget mer att utforska.</translation>
    </message>
    <message>
        <source>{units} has arrived, and awaits orders.</source>
        <translation>{units} är framme och väntar på order.</translation>
    </message>
    <message>
        <source>{units} have arrived, and await orders.</source>
        <translation>{units} är framme och väntar på order.</translation>
    </message>
    <message>
        <source>*{nation} barred the way* for {units}. The mission stands.</source>
        <translation>*{nation} spärrade vägen* för {units}. Uppdraget står fast.</translation>
    </message>
    <message>
        <source>You have discovered *a long river*, for {points} points.</source>
        <translation>Du har upptäckt *en lång flod* och får {points} poäng.</translation>
    </message>
    <message>
        <source>You have discovered *a high peak*, for {points} points.</source>
        <translation>Du har upptäckt *en hög topp* och får {points} poäng.</translation>
    </message>
    <message>
        <source>You have discovered *a great lake*, for {points} points.</source>
        <translation>Du har upptäckt *en stor sjö* och får {points} poäng.</translation>
    </message>
    <message>
        <source>Click to name it.</source>
        <translation>Klicka för att ge den ett namn.</translation>
    </message>
    <message>
        <source>You have sighted *{colony}*, a colony of {nation}.</source>
        <translation>Du har siktat *{colony}*, en koloni som tillhör {nation}.</translation>
    </message>
    <message>
        <source>*You are at war* with {nation}, and may attack.</source>
        <translation>*Du är i krig* med {nation} och får anfalla.</translation>
    </message>
    <message>
        <source>*{nation} has declared war on you*, and may attack at once.</source>
        <translation>*{nation} har förklarat krig mot dig* och kan anfalla genast.</translation>
    </message>
    <message>
        <source>{nation} *asks for peace*. Click to answer.</source>
        <translation>{nation} *ber om fred*. Klicka för att svara.</translation>
    </message>
    <message>
        <source>*You are at peace* with {nation}.</source>
        <translation>*Du har fred* med {nation}.</translation>
    </message>
    <message>
        <source>You no longer want war with {nation}.</source>
        <translation>Du vill inte längre ha krig med {nation}.</translation>
    </message>
    <message>
        <source>You *fight on* against {nation}.</source>
        <translation>Du *strider vidare* mot {nation}.</translation>
    </message>
    <message>
        <source>You *declare war* on {nation}. It begins as the turn ends.</source>
        <translation>Du *förklarar krig* mot {nation}. Det börjar när rundan slutar.</translation>
    </message>
    <message>
        <source>*You are out:* no colony, settler or soldier is left.</source>
        <translation>*Du är ute:* ingen koloni, nybyggare eller soldat är kvar.</translation>
    </message>
    <message>
        <source>*{nation} is out*, with no colony, settler or soldier left.</source>
        <translation>*{nation} är ute*, utan koloni, nybyggare eller soldat.</translation>
    </message>
    <message>
        <source>*The game is over.* Victory goes to {nations}.</source>
        <translation>*Spelet är slut.* Segern går till {nations}.</translation>
    </message>
    <message>
        <source>*The game is over.*</source>
        <translation>*Spelet är slut.*</translation>
    </message>
    <message>
        <source>You have met the {tribe}. *They defend their range* against all who enter.</source>
        <translation>Du har mött stammen {tribe}. *De försvarar sina marker* mot alla som kommer dit.</translation>
    </message>
    <message>
        <source>You have met *the {tribe}*, who let you pass in peace.</source>
        <translation>Du har mött *stammen {tribe}*, som låter dig passera i fred.</translation>
    </message>
    <message>
        <source>The {tribe} *led your party out* of their range.</source>
        <translation>Stammen {tribe} *ledde ut ditt följe* från sina marker.</translation>
    </message>
    <message>
        <source>The {tribe} *led {n} of your parties out* of their range.</source>
        <translation>Stammen {tribe} *ledde ut {n} av dina följen* från sina marker.</translation>
    </message>
    <message>
        <source>*The village of the {tribe} has fallen*, and its people have left their range.</source>
        <translation>*Byn där stammen {tribe} bodde har fallit*, och folket har lämnat sina marker.</translation>
    </message>
    <message>
        <source>You take {gold} gold.</source>
        <translation>Du tar {gold} guld.</translation>
    </message>
    <message>
        <source>*The {tribe} have joined the church* of {colony}.</source>
        <translation>*Stammen {tribe} har gått med i kyrkan* i {colony}.</translation>
    </message>
    <message>
        <source>The {tribe} *no longer hold your attack against you*.</source>
        <translation>Stammen {tribe} *har förlåtit ditt anfall*.</translation>
    </message>
    <message>
        <source>{name} ×{n}</source>
        <translation>{name} ×{n}</translation>
    </message>
    <message>
        <source>*{nation} offers a treaty:* {level}. Click to answer.</source>
        <translation>*{nation} erbjuder ett fördrag:* {level}. Klicka för att svara.</translation>
    </message>
    <message>
        <source>*You have a treaty with {nation}:* {level}.</source>
        <translation>*Du har ett fördrag med {nation}:* {level}.</translation>
    </message>
    <message>
        <source>*{nation} has refused your offer:* {level}.</source>
        <translation>*{nation} har avböjt ditt erbjudande:* {level}.</translation>
    </message>
    <message>
        <source>{nation} has withdrawn the offer: {level}.</source>
        <translation>{nation} har dragit tillbaka erbjudandet: {level}.</translation>
    </message>
    <message>
        <source>{nation} has left your offer unanswered, and it has lapsed: {level}.</source>
        <translation>{nation} har inte svarat på ditt erbjudande, och det har förfallit: {level}.</translation>
    </message>
    <message>
        <source>You have lowered your standing with {nation} to: {level}.</source>
        <translation>Du har sänkt din relation med {nation} till: {level}.</translation>
    </message>
    <message>
        <source>*{nation} has lowered your standing* to: {level}.</source>
        <translation>*{nation} har sänkt er relation* till: {level}.</translation>
    </message>
    <message>
        <source>*{nation} offers to end the embargo.* Click to answer.</source>
        <translation>*{nation} erbjuder sig att häva embargot.* Klicka för att svara.</translation>
    </message>
    <message>
        <source>*The embargo is over* between you and {nation}.</source>
        <translation>*Embargot är hävt* mellan dig och {nation}.</translation>
    </message>
    <message>
        <source>*{nation} has refused your offer.*</source>
        <translation>*{nation} har avböjt ditt erbjudande.*</translation>
    </message>
    <message>
        <source>You have ended your treaty with {nation}.</source>
        <translation>Du har sagt upp ditt fördrag med {nation}.</translation>
    </message>
    <message>
        <source>*{nation} has ended your treaty.*</source>
        <translation>*{nation} har sagt upp ert fördrag.*</translation>
    </message>
    <message>
        <source>*You have declared independence*, and gain {points} points. The mother country musters an army.</source>
        <translation>*Du har utropat självständighet*, och får {points} poäng. Moderlandet samlar en armé.</translation>
    </message>
    <message>
        <source>*The royal army is beaten.* You are free for good.</source>
        <translation>*Kungens armé är slagen.* Du är fri för gott.</translation>
    </message>
    <message>
        <source>*Your rising is put down.* You are a subject again, and lose {points} points.</source>
        <translation>*Ditt uppror är nedslaget.* Du är undersåte igen, och förlorar {points} poäng.</translation>
    </message>
    <message>
        <source>*{nation} has declared independence.* The mother country musters an army.</source>
        <translation>*{nation} har utropat självständighet.* Moderlandet samlar en armé.</translation>
    </message>
    <message>
        <source>*{nation} has beaten the royal army*, and is free for good.</source>
        <translation>*{nation} har slagit kungens armé*, och är fri för gott.</translation>
    </message>
    <message>
        <source>*The royal army has put down the rising* of {nation}.</source>
        <translation>*Kungens armé har slagit ned upproret* hos {nation}.</translation>
    </message>
    <message>
        <source>*The royal army is sighted*, {n} strong, and bound for {colony}.</source>
        <translation>*Kungens armé har siktats*, {n} man stark, på väg mot {colony}.</translation>
    </message>
    <message>
        <source>*The royal army has landed*, {n} strong, and marches on {colony}.</source>
        <translation>*Kungens armé har landstigit*, {n} man stark, och tågar mot {colony}.</translation>
    </message>
    <message>
        <source>*The royal army will storm {colony} again*, now {n} strong.</source>
        <translation>*Kungens armé stormar {colony} igen*, nu {n} man stark.</translation>
    </message>
    <message>
        <source>*The royal army has sacked {colony}*, and taken: {plunder}.</source>
        <translation>*Kungens armé har plundrat {colony}*, och tagit: {plunder}.</translation>
    </message>
    <message>
        <source>{colony} has sent *{gave}* to {name}, due in turn {turn}.</source>
        <translation>{colony} har skickat *{gave}* till {name}, framme i runda {turn}.</translation>
    </message>
    <message>
        <source>{colony} gave the mother country {gave} for *{gets}*, due in turn {turn}.</source>
        <translation>{colony} gav moderlandet {gave} för *{gets}*, framme i runda {turn}.</translation>
    </message>
    <message>
        <source>{colony} gave the {name} {gave} for *{gets}*, due in turn {turn}.</source>
        <translation>{colony} gav stammen {name} {gave} för *{gets}*, framme i runda {turn}.</translation>
    </message>
    <message>
        <source>A standing trade of {colony} *waits*. {reason}</source>
        <translation>En stående affär i {colony} *väntar*. {reason}</translation>
    </message>
    <message>
        <source>A trade of {colony} *fell through*. {reason}</source>
        <translation>En affär i {colony} *gick om intet*. {reason}</translation>
    </message>
    <message>
        <source>{colony} *bought {cargo}* from {nation} for {gold} gold. It is due in turn {turn}.</source>
        <translation>{colony} *köpte {cargo}* av {nation} för {gold} guld. Lasten är framme i runda {turn}.</translation>
    </message>
    <message>
        <source>{colony} *sold {cargo}* to {nation} for {gold} gold, which is due in turn {turn}.</source>
        <translation>{colony} *sålde {cargo}* till {nation} för {gold} guld, som är framme i runda {turn}.</translation>
    </message>
    <message>
        <source>Others took {missed} that you asked for.</source>
        <translation>Andra tog {missed} som du bad om.</translation>
    </message>
    <message>
        <source>An offer of {colony} is *taken up in full*.</source>
        <translation>Ett bud från {colony} är *helt antaget*.</translation>
    </message>
    <message>
        <source>An offer of {colony} *has lapsed*, with {cargo} untraded.</source>
        <translation>Ett bud från {colony} *har förfallit*, med {cargo} kvar.</translation>
    </message>
    <message>
        <source>{colony} has *withdrawn its offer*, with {cargo} untraded.</source>
        <translation>{colony} har *dragit tillbaka sitt bud*, med {cargo} kvar.</translation>
    </message>
    <message>
        <source>An offer for {cargo} *was lost* with {colony}.</source>
        <translation>Ett bud på {cargo} *gick förlorat* med {colony}.</translation>
    </message>
    <message>
        <source>Crates have reached {colony}: *{cargo}*.</source>
        <translation>Lådor har nått {colony}: *{cargo}*.</translation>
    </message>
    <message>
        <source>{nation} *has seized {cargo}* bound for {colony}.</source>
        <translation>{nation} *har beslagtagit {cargo}* på väg till {colony}.</translation>
    </message>
    <message>
        <source>{nation} took *a tariff of {cargo}* from crates for {colony}.</source>
        <translation>{nation} tog *{cargo} i tull* ur lådor till {colony}.</translation>
    </message>
    <message>
        <source>*You have seized {cargo}* from {nation}. It goes to {colony}.</source>
        <translation>*Du har beslagtagit {cargo}* från {nation}. Lasten går till {colony}.</translation>
    </message>
    <message>
        <source>{nation} paid *a tariff of {cargo}*. It goes to {colony}.</source>
        <translation>{nation} betalade *{cargo} i tull*. Lasten går till {colony}.</translation>
    </message>
    <message>
        <source>A crate of {cargo} *is lost*, with no colony to go to.</source>
        <translation>En låda med {cargo} *är förlorad*, då den inte har någon koloni att gå till.</translation>
    </message>
    <message>
        <source>A crate of {cargo} for a fallen colony *goes to {colony}*.</source>
        <translation>En låda med {cargo} till en fallen koloni *går till {colony}*.</translation>
    </message>
    <message>
        <source>There are *{n} new offers* on the market.</source>
        <translation>Det finns *{n} nya bud* på marknaden.</translation>
    </message>
    <message>
        <source>{nation} *offers {cargo}* on the market, at {price} gold for {lot}.</source>
        <translation>{nation} *bjuder ut {cargo}* på marknaden, till {price} guld för {lot}.</translation>
    </message>
    <message>
        <source>{nation} *asks for {cargo}* on the market, at {price} gold for {lot}.</source>
        <translation>{nation} *vill köpa {cargo}* på marknaden, till {price} guld för {lot}.</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Log, newest first</source>
        <translation>Logg, nyast först</translation>
    </message>
</context>
<context>
    <name>LoginCard</name>
    <message>
        <source>the server's password</source>
        <translation>serverns lösenord</translation>
    </message>
    <message>
        <source>Remember me</source>
        <translation>Kom ihåg mig</translation>
    </message>
    <message>
        <source>Come straight in next time. Your password is not stored, and logging out undoes it.</source>
        <translation>Kom in direkt nästa gång. Ditt lösenord sparas inte, och valet upphör när du loggar ut.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Lösenord</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>The server's password</source>
        <translation>Serverns lösenord</translation>
    </message>
    <message>
        <source>This server takes no new players. Log in with your account.</source>
        <translation>Servern tar inte emot nya spelare. Logga in med ditt konto.</translation>
    </message>
    <message>
        <source>Pick a name and a password for this server.</source>
        <translation>Välj ett namn och ett lösenord för den här servern.</translation>
    </message>
    <message>
        <source>Log in, or register if you have no account here.</source>
        <translation>Logga in, eller registrera dig om du saknar konto här.</translation>
    </message>
    <message>
        <source>Welcome to {server}</source>
        <translation>Välkommen till {server}</translation>
    </message>
    <message>
        <source>Fingerprint {n}…</source>
        <translation>Fingeravtryck {n}…</translation>
    </message>
    <message>
        <source>You will be warned if this server's fingerprint ever changes:
{n}</source>
        <translation>Du varnas om serverns fingeravtryck någonsin ändras:
{n}</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registrera</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Logga in</translation>
    </message>
    <message>
        <source>Make a new account on this server</source>
        <translation>Skapa ett nytt konto på den här servern</translation>
    </message>
    <message>
        <source>Use an account that you have</source>
        <translation>Använd ett konto som du redan har</translation>
    </message>
</context>
<context>
    <name>Lore</name>
    <message>
        <source>its last month</source>
        <translation>sista månaden</translation>
    </message>
    <message>
        <source>{n} months left</source>
        <translation>{n} månader kvar</translation>
    </message>
</context>
<context>
    <name>MagicTopics</name>
    <message>
        <source>Research turns a monthly budget into energy: 1 for a gold, {energy} for a mana. It is shared by the chosen spells, and spent even if there are none. A spell once begun cannot be dropped.

You recover {recovery} mana a month, and 1 more for every {tech} tech, up to {most}.</source>
        <translation>Forskning gör om en månadsbudget till energi: 1 per guld och {energy} per mana. Den delas mellan de valda besvärjelserna och går åt även om ingen är vald. En påbörjad besvärjelse kan inte väljas bort.

Du får tillbaka {recovery} mana i månaden, och 1 till för varje {tech} i teknik, upp till {most}.</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Nivå {level}</translation>
    </message>
    <message>
        <source>Takes {energy} energy. Opens once {skill} is spent in its school.</source>
        <translation>Kräver {energy} energi. Öppnas när {skill} har lagts på dess skola.</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magi</translation>
    </message>
    <message>
        <source>Its effect is secret until you have researched it.</source>
        <translation>Dess verkan är hemlig tills du har forskat fram den.</translation>
    </message>
    <message>
        <source>Sealed until your skill is {skill}.</source>
        <translation>Förseglad tills din färdighet är {skill}.</translation>
    </message>
    <message>
        <source>Your skill in this school is {skill}. Research its spells to raise it, and higher ones are revealed.</source>
        <translation>Din färdighet i den här skolan är {skill}. Höj den genom att forska fram skolans besvärjelser, så avslöjas de högre.</translation>
    </message>
    <message>
        <source>Spells: {school}</source>
        <translation>Besvärjelser: {school}</translation>
    </message>
    <message>
        <source>{mana} mana · range {range}</source>
        <translation>{mana} mana · räckvidd {range}</translation>
    </message>
    <message>
        <source>{mana} mana</source>
        <translation>{mana} mana</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>Arrives this month</source>
        <translation>Framme denna månad</translation>
    </message>
    <message>
        <source>Arrives in {month}</source>
        <translation>Framme i {month}</translation>
    </message>
    <message>
        <source>Arrives in {month} {year}</source>
        <translation>Framme i {month} {year}</translation>
    </message>
    <message>
        <source>Rest, then {mission}</source>
        <translation>Vila, sedan {mission}</translation>
    </message>
    <message>
        <source>Patrol {n} places</source>
        <translation>Patrullera {n} platser</translation>
    </message>
    <message>
        <source>Hunt {dragon}</source>
        <translation>Jaga {dragon}</translation>
    </message>
    <message>
        <source>{mission} {city}</source>
        <translation>{mission} {city}</translation>
    </message>
    <message>
        <source>{mission}: {terrain}</source>
        <translation>{mission}: {terrain}</translation>
    </message>
    <message>
        <source>Past its leash!</source>
        <translation>Kopplet tar slut!</translation>
    </message>
    <message>
        <source>Finds its own way</source>
        <translation>Väljer väg själv</translation>
    </message>
    <message>
        <source>On its round</source>
        <translation>Går sin rond</translation>
    </message>
    <message>
        <source>On the scent</source>
        <translation>På spåret</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Söker</translation>
    </message>
    <message>
        <source>At the walls</source>
        <translation>Vid murarna</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Hemma</translation>
    </message>
    <message>
        <source>On station</source>
        <translation>På sin post</translation>
    </message>
    <message>
        <source>Past the leash: your flagship would be pulled back</source>
        <translation>Kopplet räcker inte: ditt flaggskepp skulle dras tillbaka</translation>
    </message>
</context>
<context>
    <name>MapPicture</name>
    <message>
        <source>Here be dragons</source>
        <translation>Här finns drakar</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Map</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Arrows move the cursor. N: your next dragon. R: next rival. C: next city. A: open the area.</source>
        <translation>Pilarna flyttar markören. N: din nästa drake. R: nästa rival. C: nästa stad. A: öppna rutan.</translation>
    </message>
    <message>
        <source>You have seen no rival dragons.</source>
        <translation>Du har inte sett några rivaldrakar.</translation>
    </message>
    <message>
        <source>Choose a dragon first, then right-click its goal.</source>
        <translation>Välj först en drake och högerklicka sedan på dess mål.</translation>
    </message>
    <message>
        <source>A dragon can have at most {n} waypoints.</source>
        <translation>En drake kan ha högst {n} delmål.</translation>
    </message>
    <message>
        <source>Choose a unit first, then its goal.</source>
        <translation>Välj först en enhet och sedan dess mål.</translation>
    </message>
    <message>
        <source>Choose one unit to step.</source>
        <translation>Välj en enda enhet att stega med.</translation>
    </message>
</context>
<context>
    <name>Marches</name>
    <message>
        <source>The march has ended: its troops are gone.</source>
        <translation>Marschen är slut: soldaterna är borta.</translation>
    </message>
    <message>
        <source>Halted: the odds ahead have turned against you.</source>
        <translation>Halt: oddsen längre fram har vänt mot dig.</translation>
    </message>
</context>
<context>
    <name>Margin</name>
    <message>
        <source>Bots may still take land and fight troops, and you may attack them.</source>
        <translation>Bottar kan ändå ta mark och slåss mot soldater, och du får anfalla dem.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Så spelar du</translation>
    </message>
    <message>
        <source>From near, drag any land without your troops to move the board</source>
        <translation>Inzoomat flyttar du brädet genom att dra i mark där du saknar soldater</translation>
    </message>
    <message>
        <source>The whole game on one card</source>
        <translation>Hela spelet på ett kort</translation>
    </message>
    <message>
        <source>Whole board (Z)</source>
        <translation>Hela brädet (Z)</translation>
    </message>
    <message>
        <source>Zoom in (Z)</source>
        <translation>Zooma in (Z)</translation>
    </message>
    <message>
        <source>Bots spare your towns and cities for {time}.</source>
        <translation>Bottar skonar dina byar och städer i {time}.</translation>
    </message>
    <message>
        <source>At {time} the best score wins.</source>
        <translation>Vid {time} vinner högsta poäng.</translation>
    </message>
    <message>
        <source>Save {n} points, choose a town of yours and press Build city. Keep clicking green rings.</source>
        <translation>Spara {n} kraft, välj en egen by och tryck på Bygg stad. Klicka på fler gröna ringar.</translation>
    </message>
    <message>
        <source>4. Build a city</source>
        <translation>4. Bygg en stad</translation>
    </message>
    <message>
        <source>Drag troops all the way to a free town. One is enough: the wheel sets how many go.</source>
        <translation>Dra soldater till en fri by. En räcker: välj antal med mushjulet.</translation>
    </message>
    <message>
        <source>3. Take a town</source>
        <translation>3. Ta en by</translation>
    </message>
    <message>
        <source>Drag from your troops to any square. Each troop’s step costs action points.</source>
        <translation>Dra från dina soldater till valfri ruta. Varje soldats steg kostar handlingskraft.</translation>
    </message>
    <message>
        <source>2. March</source>
        <translation>2. Marschera</translation>
    </message>
    <message>
        <source>1. Recruit</source>
        <translation>1. Värva</translation>
    </message>
    <message>
        <source>Click your city to raise troops, and again whenever its ring is green.</source>
        <translation>Klicka på din stad för att värva soldater, och igen när ringen är grön.</translation>
    </message>
    <message>
        <source>Win the throne</source>
        <translation>Vinn tronen</translation>
    </message>
    <message>
        <source>Take every rival city. A player who has no city left is out.</source>
        <translation>Ta alla rivalers städer. Den som inte har någon stad kvar är ute.</translation>
    </message>
</context>
<context>
    <name>Markings</name>
    <message>
        <source>{troops} will go</source>
        <translation>{troops} går</translation>
    </message>
    <message>
        <source>Choose where</source>
        <translation>Välj vart</translation>
    </message>
    <message>
        <source>Destroy it?</source>
        <translation>Riva den?</translation>
    </message>
    <message>
        <source>Press Destroy or D again</source>
        <translation>Tryck på Riv eller D igen</translation>
    </message>
    <message>
        <source>Your city</source>
        <translation>Din stad</translation>
    </message>
    <message>
        <source>Click it to recruit troops</source>
        <translation>Klicka på den för att värva</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Your realm</source>
        <translation>Ditt rike</translation>
    </message>
    <message>
        <source>It needs no target</source>
        <translation>Inget mål behövs</translation>
    </message>
    <message>
        <source>{breed} · slain</source>
        <translation>{breed} · stupad</translation>
    </message>
    <message>
        <source>{mission} · health {health}/{full} · weary {weary}</source>
        <translation>{mission} · hälsa {health}/{full} · trött {weary}</translation>
    </message>
    <message>
        <source>Pays {gold} · defence {defence}</source>
        <translation>Ger {gold} · försvar {defence}</translation>
    </message>
    <message>
        <source>{breed} egg, nest {nest}</source>
        <translation>Ägg ({breed}), rede {nest}</translation>
    </message>
    <message>
        <source>Hatches this month</source>
        <translation>Kläcks denna månad</translation>
    </message>
    <message>
        <source>Hatches in about {n} months</source>
        <translation>Kläcks om cirka {n} månader</translation>
    </message>
    <message>
        <source>{dragon} to {place}</source>
        <translation>{dragon} till {place}</translation>
    </message>
    <message>
        <source>{wizard} · {n} people</source>
        <translation>{wizard} · {n} invånare</translation>
    </message>
    <message>
        <source>One area from home</source>
        <translation>En ruta hemifrån</translation>
    </message>
    <message>
        <source>{n} areas from home</source>
        <translation>{n} rutor hemifrån</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Kastad</translation>
    </message>
    <message>
        <source>Has it now</source>
        <translation>Har den nu</translation>
    </message>
</context>
<context>
    <name>Measures</name>
    <message>
        <source>Score</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>Colonies</source>
        <translation>Kolonier</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Folk</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Guld</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Enheter</translation>
    </message>
    <message>
        <source>Squares explored</source>
        <translation>Utforskade rutor</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städer</translation>
    </message>
    <message>
        <source>Dragons</source>
        <translation>Drakar</translation>
    </message>
    <message>
        <source>Magic studied</source>
        <translation>Studerad magi</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Armé</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Inkomst</translation>
    </message>
    <message>
        <source>Dragons slain</source>
        <translation>Dräpta drakar</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Byggnader</translation>
    </message>
    <message>
        <source>Roosts' hit points</source>
        <translation>Nästenas hälsa</translation>
    </message>
</context>
<context>
    <name>Meters</name>
    <message>
        <source>{n} ({change}), room for {room}</source>
        <translation>{n} ({change}), plats för {room}</translation>
    </message>
    <message>
        <source>{n} needed, {gap} short</source>
        <translation>{n} behövs, {gap} saknas</translation>
    </message>
    <message>
        <source>{n} needed, {gap} to spare</source>
        <translation>{n} behövs, {gap} över</translation>
    </message>
    <message>
        <source>none needed yet</source>
        <translation>inga behövs än</translation>
    </message>
</context>
<context>
    <name>Minimap</name>
    <message>
        <source>Map of the sky</source>
        <translation>Karta över himlen</translation>
    </message>
</context>
<context>
    <name>MissionTopics</name>
    <message>
        <source>Missions</source>
        <translation>Uppdrag</translation>
    </message>
    <message>
        <source>A unit carries on with its mission from turn to turn, unless you tell it not to, and one switch halts them all. Everyone’s plans are carried out together, so a rival can thwart a move.</source>
        <translation>En enhet fortsätter med sitt uppdrag runda efter runda om du inte säger annat, och en kryssruta stoppar alla. Allas planer utförs samtidigt, så en rival kan hindra ett drag.</translation>
    </message>
    <message>
        <source>The unit stays where it is, and defends itself if it is attacked.</source>
        <translation>Enheten stannar där den är och försvarar sig om den anfalls.</translation>
    </message>
    <message>
        <source>The unit takes the quickest known way to a square, over as many turns as it needs.</source>
        <translation>Enheten tar snabbaste kända vägen till en ruta, på så många rundor som behövs.</translation>
    </message>
    <message>
        <source>The unit seeks out land that you have not seen, all by itself.</source>
        <translation>Enheten söker på egen hand upp land som du inte har sett.</translation>
    </message>
    <message>
        <source>A settler, or a leader who holds one, goes to a square and founds a colony there.</source>
        <translation>En nybyggare, eller en ledare som har en med sig, går till en ruta och grundar en koloni där.</translation>
    </message>
    <message>
        <source>Soldiers march on a colony or a village, and fight to keep it.</source>
        <translation>Soldater tågar mot en koloni eller en by och strider för att ta över den.</translation>
    </message>
    <message>
        <source>Soldiers or ships hunt a target down. A colony that falls to them is burnt.</source>
        <translation>Soldater eller skepp jagar ett mål. En koloni som faller för dem bränns ned.</translation>
    </message>
    <message>
        <source>Who can</source>
        <translation>Vilka som kan</translation>
    </message>
    <message>
        <source>War first</source>
        <translation>Först krig</translation>
    </message>
    <message>
        <source>A rival can be attacked only in war. A tribe can be attacked at any time.</source>
        <translation>En rival kan bara anfallas i krig. En stam kan anfallas när som helst.</translation>
    </message>
    <message>
        <source>All your units with one target fight together. An assault waits for those who are on their way and within {squares} squares.</source>
        <translation>Alla dina enheter med samma mål strider tillsammans. En stormning väntar in dem som är på väg och inom {squares} rutor.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Tillsammans</translation>
    </message>
    <message>
        <source>A garrison</source>
        <translation>En garnison</translation>
    </message>
    <message>
        <source>Soldiers in or beside a city centre join its defence.</source>
        <translation>Soldater i eller intill ett centrum deltar i försvaret.</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Delmål</translation>
    </message>
    <message>
        <source>A path may pass up to {most} squares of your choice.</source>
        <translation>En väg kan gå via upp till {most} rutor som du väljer.</translation>
    </message>
    <message>
        <source>Unknown land</source>
        <translation>Okänt land</translation>
    </message>
    <message>
        <source>A path reckons with {cost} movement for a square that you have not seen.</source>
        <translation>En väg räknar med {cost} förflyttning för en ruta som du inte har sett.</translation>
    </message>
    <message>
        <source>A point for every {squares} squares that you reveal before anyone else.</source>
        <translation>En poäng per {squares} rutor som du upptäcker före alla andra.</translation>
    </message>
    <message>
        <source>While planning you can step a unit for good, and see the land at once. Rivals are shown only when the turn ends.</source>
        <translation>Medan du planerar kan du stega en enhet för gott och se landet direkt. Rivaler visas först när rundan slutar.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>Att stega</translation>
    </message>
    <message>
        <source>Flat land outside every tribe’s range, with {squares} free, flat squares within two of it and room for a farm.</source>
        <translation>Flack mark utanför alla stammars marker, med {squares} lediga, flacka rutor inom två steg och plats för en gård.</translation>
    </message>
    <message>
        <source>It must lie {squares} squares from any other colony. A nation with {most} can found no more.</source>
        <translation>Den måste ligga {squares} rutor från alla andra kolonier. En nation med {most} kan inte grunda fler.</translation>
    </message>
    <message>
        <source>The site</source>
        <translation>Platsen</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Grannar</translation>
    </message>
    <message>
        <source>First stores</source>
        <translation>Första förråden</translation>
    </message>
    <message>
        <source>For each level of the settler:</source>
        <translation>För varje nivå hos nybyggaren:</translation>
    </message>
    <message>
        <source>{percent}% of its people stay, with a contentment of at most {contentment}.</source>
        <translation>{percent}% av invånarna stannar, med en trivsel på högst {contentment}.</translation>
    </message>
    <message>
        <source>A colony that is taken</source>
        <translation>En intagen koloni</translation>
    </message>
    <message>
        <source>At sea</source>
        <translation>Till sjöss</translation>
    </message>
    <message>
        <source>Only a ship can attack a ship, and it can attack nothing else.</source>
        <translation>Bara ett skepp kan anfalla ett skepp, och det kan inte anfalla något annat.</translation>
    </message>
</context>
<context>
    <name>MoneyBar</name>
    <message>
        <source>Taxes</source>
        <translation>Skatt</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Mat</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Värme</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Annat</translation>
    </message>
    <message>
        <source>Research, and investment in cities.</source>
        <translation>Forskning och investeringar i städer.</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Denna månad</translation>
    </message>
    <message>
        <source>Runs dry in {month}</source>
        <translation>Sinar i {month}</translation>
    </message>
    <message>
        <source>and {gold} once</source>
        <translation>och {gold} en gång</translation>
    </message>
</context>
<context>
    <name>MovementBar</name>
    <message>
        <source>Movement</source>
        <translation>Förflyttning</translation>
    </message>
    <message>
        <source>Movement for this turn. Each square entered takes some of it.</source>
        <translation>Förflyttning den här rundan. Varje ruta kostar en del av den.</translation>
    </message>
    <message>
        <source>{n} left</source>
        <translation>{n} kvar</translation>
    </message>
    <message>
        <source>{n} planned</source>
        <translation>{n} planerat</translation>
    </message>
    <message>
        <source>{n} spent</source>
        <translation>{n} använt</translation>
    </message>
</context>
<context>
    <name>Muster</name>
    <message>
        <source>Send a dragon</source>
        <translation>Skicka en drake</translation>
    </message>
    <message>
        <source>Your dragons, nearest first</source>
        <translation>Dina drakar, de närmaste först</translation>
    </message>
    <message>
        <source>Plan the marked dragon's quest to this area.</source>
        <translation>Planera den markerade drakens uppdrag till den här rutan.</translation>
    </message>
    <message>
        <source>one area away</source>
        <translation>en ruta bort</translation>
    </message>
    <message>
        <source>{n} areas away</source>
        <translation>{n} rutor bort</translation>
    </message>
    <message>
        <source>here</source>
        <translation>här</translation>
    </message>
    <message>
        <source>Quest: {mission}</source>
        <translation>Uppdrag: {mission}</translation>
    </message>
    <message>
        <source>{standing} of {all} stand</source>
        <translation>{standing} av {all} står kvar</translation>
    </message>
    <message>
        <source>One strike left</source>
        <translation>En attack kvar</translation>
    </message>
    <message>
        <source>{n} strikes left</source>
        <translation>{n} attacker kvar</translation>
    </message>
    <message>
        <source>Walls stop {percent}% of hits</source>
        <translation>Murar stoppar {percent}% av träffarna</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Type a new name. It is taken as the month ends.</source>
        <translation>Skriv ett nytt namn. Det börjar gälla när månaden är slut.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Döp om</translation>
    </message>
</context>
<context>
    <name>NamesCard</name>
    <message>
        <source>Who is playing?</source>
        <translation>Vilka spelar?</translation>
    </message>
    <message>
        <source>You take turns at this computer, with a curtain between you. Saved games keep their players.</source>
        <translation>Ni turas om vid den här datorn, med en ridå emellan. Sparade spel behåller sina spelare.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>Begin a game, or go on with a saved one</source>
        <translation>Börja ett spel, eller fortsätt ett sparat</translation>
    </message>
    <message>
        <source>Player {n}</source>
        <translation>Spelare {n}</translation>
    </message>
    <message>
        <source>Name at least two players.</source>
        <translation>Ange minst två spelare.</translation>
    </message>
    <message>
        <source>Two players have the same name.</source>
        <translation>Två spelare har samma namn.</translation>
    </message>
</context>
<context>
    <name>NamingDialog</name>
    <message>
        <source>Who plays seat {n} by file?</source>
        <translation>Vem spelar plats {n} via fil?</translation>
    </message>
    <message>
        <source>Each turn you send them a file, and they send their orders back. The game waits for everyone, so it has no countdown and no caretakers.</source>
        <translation>Varje runda skickar du en fil till spelaren, som skickar tillbaka sina order. Spelet väntar på alla, så det har varken nedräkning eller vikarier.</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>Spelarens namn</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Seat them</source>
        <translation>Ge platsen</translation>
    </message>
</context>
<context>
    <name>NationBuilder</name>
    <message>
        <source>All nations</source>
        <translation>Alla nationer</translation>
    </message>
    <message>
        <source>Back to the ready-made nations</source>
        <translation>Tillbaka till de färdiga nationerna</translation>
    </message>
    <message>
        <source>Abilities: up to {n}</source>
        <translation>Förmågor: högst {n}</translation>
    </message>
    <message>
        <source>Bonuses to activity points</source>
        <translation>Bonusar på aktivitetspoäng</translation>
    </message>
    <message>
        <source>{left} of {budget} left to spend</source>
        <translation>{left} av {budget} kvar att fördela</translation>
    </message>
    <message>
        <source>You have as many abilities as a nation may. Give one up first.</source>
        <translation>Du har så många förmågor som en nation får ha. Välj bort en först.</translation>
    </message>
    <message>
        <source>No bonus goes above {percent}%.</source>
        <translation>Ingen bonus går över {percent}%.</translation>
    </message>
    <message>
        <source>That costs {n} more than you have left.</source>
        <translation>Det kostar {n} mer än du har kvar.</translation>
    </message>
</context>
<context>
    <name>NationCard</name>
    <message>
        <source>Your nation</source>
        <translation>Din nation</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Välj…</translation>
    </message>
    <message>
        <source>Pick a nation, or build your own. It decides what earns you points.</source>
        <translation>Välj en nation, eller bygg en egen. Den avgör vad som ger dig poäng.</translation>
    </message>
    <message>
        <source>Left to the dice</source>
        <translation>Tärningen avgör</translation>
    </message>
    <message>
        <source>It decides what earns you points.</source>
        <translation>Den avgör vad som ger dig poäng.</translation>
    </message>
    <message>
        <source>The nation of {name}</source>
        <translation>Nation för {name}</translation>
    </message>
    <message>
        <source>Chosen, and kept secret</source>
        <translation>Vald, och hemlig</translation>
    </message>
    <message>
        <source>Switch to each player in turn, while the others look away.</source>
        <translation>Växla till en spelare i taget medan de andra tittar bort.</translation>
    </message>
    <message>
        <source>Choose again: the server’s rules no longer allow your nation.</source>
        <translation>Välj igen: serverns regler tillåter inte längre din nation.</translation>
    </message>
    <message>
        <source>Choose again: the options no longer allow your nation.</source>
        <translation>Välj igen: inställningarna tillåter inte längre din nation.</translation>
    </message>
    <message>
        <source>Choose again: your Gambler needed both a last turn and a winning score.</source>
        <translation>Välj igen: din Vågspelare krävde både en sista runda och vinstpoäng.</translation>
    </message>
    <message>
        <source>You still have {left} of {budget} to spend.</source>
        <translation>Du har {left} av {budget} kvar att fördela.</translation>
    </message>
</context>
<context>
    <name>NationHeader</name>
    <message>
        <source>Score</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Runda {turn}</translation>
    </message>
    <message>
        <source>the last!</source>
        <translation>den sista!</translation>
    </message>
    <message>
        <source>of {last}</source>
        <translation>av {last}</translation>
    </message>
    <message>
        <source>Stores are kept in colonies, and you have none.</source>
        <translation>Förråd finns i kolonier, och du har ingen.</translation>
    </message>
    <message>
        <source>{thousands}k</source>
        <translation>{thousands}k</translation>
    </message>
    <message>
        <source>{colony}: {now}, and {then} next turn</source>
        <translation>{colony}: {now}, och {then} nästa runda</translation>
    </message>
    <message>
        <source>Each colony has its own stores. The change counts what its queue will spend.</source>
        <translation>Varje koloni har egna förråd. Ändringen räknar med vad kön kommer att kosta.</translation>
    </message>
    <message>
        <source>the best</source>
        <translation>högst</translation>
    </message>
    <message>
        <source>place {place} of {all}</source>
        <translation>plats {place} av {all}</translation>
    </message>
    <message>
        <source>The best score is {score}, held by {name}.</source>
        <translation>Högst poäng har {name}, med {score}.</translation>
    </message>
    <message>
        <source>The first to {score} wins.</source>
        <translation>Först till {score} vinner.</translation>
    </message>
</context>
<context>
    <name>NationPicker</name>
    <message>
        <source>Choose the nation of {name}</source>
        <translation>Välj nation åt {name}</translation>
    </message>
    <message>
        <source>Choose your nation</source>
        <translation>Välj din nation</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Keep this nation</source>
        <translation>Behåll den här nationen</translation>
    </message>
    <message>
        <source>Any ready-made nation</source>
        <translation>Någon av de färdiga</translation>
    </message>
    <message>
        <source>Spend points as you like</source>
        <translation>Fördela poäng som du vill</translation>
    </message>
    <message>
        <source>By the dice</source>
        <translation>Slumpad</translation>
    </message>
    <message>
        <source>Build your own</source>
        <translation>Bygg en egen</translation>
    </message>
    <message>
        <source>{nation} is a Gambler.</source>
        <translation>{nation} är Vågspelare.</translation>
    </message>
    <message>
        <source>Nobody else is told your nation until the game is over, not even the host.</source>
        <translation>Ingen annan får veta din nation förrän spelet är slut, inte ens värden.</translation>
    </message>
    <message>
        <source>A player by file is not here to choose. Ask them which they want.</source>
        <translation>Den som spelar via fil är inte här och kan välja. Fråga vilken det ska bli.</translation>
    </message>
</context>
<context>
    <name>NationSheet</name>
    <message>
        <source>By the dice</source>
        <translation>Slumpad</translation>
    </message>
    <message>
        <source>As the game begins you are dealt one of the ready-made nations, as the bots are.</source>
        <translation>När spelet börjar får du en av de färdiga nationerna, precis som bottarna.</translation>
    </message>
</context>
<context>
    <name>NationTile</name>
    <message>
        <source>Not in this game</source>
        <translation>Inte i det här spelet</translation>
    </message>
</context>
<context>
    <name>NationsScreen</name>
    <message>
        <source>The other nations</source>
        <translation>De andra nationerna</translation>
    </message>
    <message>
        <source>You have the continent to yourself.</source>
        <translation>Du har kontinenten för dig själv.</translation>
    </message>
    <message>
        <source>Its colonies that you know of</source>
        <translation>Dess kolonier som du känner till</translation>
    </message>
    <message>
        <source>You have seen none of its colonies.</source>
        <translation>Du har inte sett någon av dess kolonier.</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>Visa på kartan</translation>
    </message>
    <message>
        <source>Move the map to the chosen colony</source>
        <translation>Flytta kartan till den valda kolonin</translation>
    </message>
    <message>
        <source>Its known colonies</source>
        <translation>Kända kolonier</translation>
    </message>
    <message>
        <source>Nations</source>
        <translation>Nationer</translation>
    </message>
    <message>
        <source>The mother country</source>
        <translation>Moderlandet</translation>
    </message>
    <message>
        <source>{name}, independent</source>
        <translation>{name}, självständig</translation>
    </message>
    <message>
        <source>Points: {points} · Known colonies: {colonies} · Units in sight: {units}</source>
        <translation>Poäng: {points} · Kända kolonier: {colonies} · Enheter i sikte: {units}</translation>
    </message>
    <message>
        <source>Your standing changed as the turn ended. Choose again.</source>
        <translation>Er relation ändrades när rundan slutade. Välj igen.</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>I sikte</translation>
    </message>
    <message>
        <source>Last seen in turn {turn}</source>
        <translation>Sågs senast i runda {turn}</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Nivå {level}</translation>
    </message>
    <message>
        <source>{name} · {step}</source>
        <translation>{name} · {step}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>NestCard</name>
    <message>
        <source>Nest {n}</source>
        <translation>Rede {n}</translation>
    </message>
    <message>
        <source>Warming an egg costs {low} to {high} gold a month.</source>
        <translation>Att värma ett ägg kostar {low} till {high} guld i månaden.</translation>
    </message>
    <message>
        <source>No egg is left in the rack.</source>
        <translation>Inga ägg finns kvar på hyllan.</translation>
    </message>
    <message>
        <source>{breed} egg</source>
        <translation>Ägg: {breed}</translation>
    </message>
    <message>
        <source>{n}% grown</source>
        <translation>{n}% ruvat</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Ljum</translation>
    </message>
    <message>
        <source>Warm</source>
        <translation>Varm</translation>
    </message>
    <message>
        <source>Hot</source>
        <translation>Het</translation>
    </message>
    <message>
        <source>Searing</source>
        <translation>Glödhet</translation>
    </message>
    <message>
        <source>~{n}</source>
        <translation>~{n}</translation>
    </message>
    <message>
        <source>month
to hatch</source>
        <translation>månad
kvar</translation>
    </message>
    <message>
        <source>months
to hatch</source>
        <translation>månader
kvar</translation>
    </message>
    <message>
        <source>{n}%</source>
        <translation>{n}%</translation>
    </message>
    <message>
        <source>Add an egg</source>
        <translation>Lägg i ägg</translation>
    </message>
    <message>
        <source>Takes the breed that you have most of. To choose, click an egg in the rack.</source>
        <translation>Tar den ras du har flest av. Klicka på ett ägg på hyllan för att välja själv.</translation>
    </message>
    <message>
        <source>Empty nest</source>
        <translation>Tomt rede</translation>
    </message>
    <message>
        <source>Put the egg back in the rack</source>
        <translation>Lägg tillbaka ägget på hyllan</translation>
    </message>
    <message>
        <source>Heat of nest {n}</source>
        <translation>Värme i rede {n}</translation>
    </message>
    <message>
        <source>A hotter egg hatches sooner, but costs more and gives a weaker dragon.</source>
        <translation>Ett varmare ägg kläcks tidigare, men kostar mer och ger en svagare drake.</translation>
    </message>
    <message>
        <source>gold
a month</source>
        <translation>guld
i månaden</translation>
    </message>
    <message>
        <source>expected
quality</source>
        <translation>väntad
kvalitet</translation>
    </message>
    <message>
        <source>The dragon's health and strength for life, against the usual for its breed.</source>
        <translation>Drakens hälsa och styrka livet ut, jämfört med det vanliga för rasen.</translation>
    </message>
</context>
<context>
    <name>NewWorld</name>
    <message>
        <source>Explorer</source>
        <translation>Utforskare</translation>
    </message>
    <message>
        <source>Settler</source>
        <translation>Nybyggare</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Ledare</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanteri</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Kavalleri</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artilleri</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Skepp</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Vänta</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Gå</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Utforska</translation>
    </message>
    <message>
        <source>Found a colony</source>
        <translation>Grunda en koloni</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Inta</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Förgör</translation>
    </message>
    <message>
        <source>Unexplored</source>
        <translation>Outforskat</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gräs</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Skog</translation>
    </message>
    <message>
        <source>Jungle</source>
        <translation>Djungel</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Berg</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Öken</translation>
    </message>
    <message>
        <source>Frozen land</source>
        <translation>Fruset land</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Flod</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Sjö</translation>
    </message>
    <message>
        <source>Ocean</source>
        <translation>Hav</translation>
    </message>
    <message>
        <source>City centre</source>
        <translation>Centrum</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Gård</translation>
    </message>
    <message>
        <source>Metal mine</source>
        <translation>Malmgruva</translation>
    </message>
    <message>
        <source>Gold mine</source>
        <translation>Guldgruva</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>Sågverk</translation>
    </message>
    <message>
        <source>Commerce</source>
        <translation>Handelshus</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Housing</source>
        <translation>Bostäder</translation>
    </message>
    <message>
        <source>Tavern</source>
        <translation>Krog</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Kyrka</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>Hamn</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Guld</translation>
    </message>
    <message>
        <source>Metals</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Trä</translation>
    </message>
    <message>
        <source>Crops</source>
        <translation>Säd</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Varor</translation>
    </message>
    <message>
        <source>Long river</source>
        <translation>Lång flod</translation>
    </message>
    <message>
        <source>High peak</source>
        <translation>Hög topp</translation>
    </message>
    <message>
        <source>Great lake</source>
        <translation>Stor sjö</translation>
    </message>
    <message>
        <source>On your team</source>
        <translation>I ditt lag</translation>
    </message>
    <message>
        <source>At peace</source>
        <translation>I fred</translation>
    </message>
    <message>
        <source>At war</source>
        <translation>I krig</translation>
    </message>
    <message>
        <source>At war: you offer peace</source>
        <translation>I krig: du erbjuder fred</translation>
    </message>
    <message>
        <source>At war: they ask for peace</source>
        <translation>I krig: de ber om fred</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Vänlig</translation>
    </message>
    <message>
        <source>Hostile</source>
        <translation>Fientlig</translation>
    </message>
    <message>
        <source>Converted</source>
        <translation>Omvänd</translation>
    </message>
    <message>
        <source>{name}, level {level}</source>
        <translation>{name}, nivå {level}</translation>
    </message>
    <message>
        <source>{n} {commodity}</source>
        <translation>{n} {commodity}</translation>
    </message>
    <message>
        <source>1 metal</source>
        <translation>1 metall</translation>
    </message>
    <message>
        <source>1 crop</source>
        <translation>1 säd</translation>
    </message>
    <message>
        <source>1 good</source>
        <translation>1 vara</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ingenting</translation>
    </message>
    <message>
        <source>{n}%</source>
        <translation>{n}%</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>nästa runda</translation>
    </message>
    <message>
        <source>in {n} turns</source>
        <translation>om {n} rundor</translation>
    </message>
</context>
<context>
    <name>NewWorldHowToPlay</name>
    <message>
        <source>Make landfall</source>
        <translation>Gå i land</translation>
    </message>
    <message>
        <source>Choose your ship and click to the west. At the coast, drag its units ashore.</source>
        <translation>Välj ditt skepp och klicka västerut. Vid kusten drar du enheterna i land.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Utforska</translation>
    </message>
    <message>
        <source>Set explorers to Explore. New land scores, and landmarks are yours to name.</source>
        <translation>Ge utforskare uppdraget Utforska. Nytt land ger poäng, och du får namnge landmärken.</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Slå dig ned</translation>
    </message>
    <message>
        <source>Found a colony with your settler, by a river if you can. Build a farm and a mill.</source>
        <translation>Grunda en koloni med nybyggaren, helst vid en flod. Bygg en gård och ett sågverk.</translation>
    </message>
    <message>
        <source>Hold your own</source>
        <translation>Stå på dig</translation>
    </message>
    <message>
        <source>A fort trains soldiers. Declare war, and a leader’s army can take a colony.</source>
        <translation>Ett fort utbildar soldater. Förklara krig, så kan en ledares armé inta en koloni.</translation>
    </message>
    <message>
        <source>Everyone plans at once, and missions go on by themselves. Press Ready when done.</source>
        <translation>Alla planerar samtidigt, och uppdrag fortsätter av sig själva. Tryck på Klar när du är färdig.</translation>
    </message>
    <message>
        <source>The book on the right, or Ctrl+B, opens this card again.</source>
        <translation>Boken till höger, eller Ctrl+B, öppnar kortet igen.</translation>
    </message>
    <message>
        <source>The Score screen tells what earns your nation points.</source>
        <translation>Under Poäng ser du vad som ger din nation poäng.</translation>
    </message>
</context>
<context>
    <name>NewWorldTable</name>
    <message>
        <source>Map</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Enheter</translation>
    </message>
    <message>
        <source>Colonies</source>
        <translation>Kolonier</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>Nations</source>
        <translation>Nationer</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>The turn has ended. Orders can be given again once its battles are over.</source>
        <translation>Rundan är slut. Du kan ge order igen när dess strider är över.</translation>
    </message>
    <message>
        <source>You have no colony, no settler to found one, and no soldier to take one.</source>
        <translation>Du har ingen koloni, ingen nybyggare som kan grunda en och ingen soldat som kan inta en.</translation>
    </message>
</context>
<context>
    <name>NextGameCall</name>
    <message>
        <source>Join</source>
        <translation>Gå med</translation>
    </message>
    <message>
        <source>Leave this table for that lobby</source>
        <translation>Lämna det här bordet och gå till den lobbyn</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Inte nu</translation>
    </message>
    <message>
        <source>{name} has opened a game of {game}</source>
        <translation>{name} har öppnat ett parti {game}</translation>
    </message>
</context>
<context>
    <name>OddsPlate</name>
    <message>
        <source>Only those who arrive in the same month count. Unseen dragons and spells do not.</source>
        <translation>Bara de som kommer fram samma månad räknas. Osedda drakar och besvärjelser räknas inte.</translation>
    </message>
    <message>
        <source>Hopeless: under 5%</source>
        <translation>Hopplöst: under 5%</translation>
    </message>
    <message>
        <source>By old news: {chance}% to win</source>
        <translation>Gamla uppgifter: {chance}% chans</translation>
    </message>
    <message>
        <source>{chance}%, but rivals are near</source>
        <translation>{chance}%, men rivaler är nära</translation>
    </message>
    <message>
        <source>Near certain: over {chance}%</source>
        <translation>Nästan säkert: över {chance}%</translation>
    </message>
    <message>
        <source>Good odds: {chance}% to win</source>
        <translation>Goda odds: {chance}% chans</translation>
    </message>
    <message>
        <source>A gamble: {chance}% to win</source>
        <translation>Vågspel: {chance}% chans</translation>
    </message>
    <message>
        <source>Poor odds: {chance}% to win</source>
        <translation>Dåliga odds: {chance}% chans</translation>
    </message>
    <message>
        <source>1 of {sent} arrives alone · {slain} may die</source>
        <translation>1 av {sent} kommer ensam · {slain} kan dö</translation>
    </message>
    <message>
        <source>{n} of {sent} arrive together · {slain} may die</source>
        <translation>{n} av {sent} kommer samtidigt · {slain} kan dö</translation>
    </message>
    <message>
        <source>It will likely die</source>
        <translation>Den dör troligen</translation>
    </message>
    <message>
        <source>It will likely survive</source>
        <translation>Den överlever troligen</translation>
    </message>
    <message>
        <source>About {slain} of {n} will die</source>
        <translation>Ungefär {slain} av {n} dör</translation>
    </message>
    <message>
        <source>All {n} will likely survive</source>
        <translation>Alla {n} överlever troligen</translation>
    </message>
    <message>
        <source>Against one dragon.</source>
        <translation>Mot en drake.</translation>
    </message>
    <message>
        <source>Against {n} dragons.</source>
        <translation>Mot {n} drakar.</translation>
    </message>
    <message>
        <source>Against the walls alone.</source>
        <translation>Bara mot murarna.</translation>
    </message>
    <message>
        <source>One nearby may step in.</source>
        <translation>En i närheten kan ingripa.</translation>
    </message>
    <message>
        <source>{n} nearby may step in.</source>
        <translation>{n} i närheten kan ingripa.</translation>
    </message>
    <message>
        <source>Seen a month ago.</source>
        <translation>Sett för en månad sedan.</translation>
    </message>
    <message>
        <source>Seen {n} months ago.</source>
        <translation>Sett för {n} månader sedan.</translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>Costs {price}.</source>
        <translation>Kostar {price}.</translation>
    </message>
</context>
<context>
    <name>Operations</name>
    <message>
        <source>{n} of {all} operations left</source>
        <translation>{n} av {all} handelsdrag kvar</translation>
    </message>
    <message>
        <source>Each trade takes one operation, except with a tribe, and carries up to {most}, except with the mother country. A larger city centre raises both.</source>
        <translation>Varje affär kostar ett handelsdrag, utom med en stam, och rymmer upp till {most}, utom med moderlandet. Ett större centrum höjer båda.</translation>
    </message>
</context>
<context>
    <name>OptionForm</name>
    <message>
        <source>The host has changed this from the usual</source>
        <translation>Värden har ändrat detta från det vanliga</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Spectators see everything</source>
        <translation>Åskådare ser allt</translation>
    </message>
    <message>
        <source>Seconds a turn</source>
        <translation>Sekunder/runda</translation>
    </message>
    <message>
        <source>How long everyone has to plan each turn.</source>
        <translation>Hur lång tid alla har på sig att planera varje runda.</translation>
    </message>
    <message>
        <source>Untimed</source>
        <translation>Utan tid</translation>
    </message>
    <message>
        <source>End the turn when all are ready</source>
        <translation>Avsluta rundan när alla är klara</translation>
    </message>
    <message>
        <source>Nobody waits for the countdown. An untimed game always does this.</source>
        <translation>Ingen väntar på nedräkningen. I spel utan tidsgräns är det alltid så.</translation>
    </message>
    <message>
        <source>Turns before a caretaker</source>
        <translation>Rundor före vikarie</translation>
    </message>
    <message>
        <source>A bot minds the seat of a player who has missed this many.</source>
        <translation>En bot sköter platsen åt en spelare som har missat så här många.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Aldrig</translation>
    </message>
    <message>
        <source>Players may share a computer</source>
        <translation>Spelare får dela dator</translation>
    </message>
    <message>
        <source>They plan one after another, within the same countdown.</source>
        <translation>De planerar i tur och ordning, inom samma nedräkning.</translation>
    </message>
    <message>
        <source>Seconds before a caretaker</source>
        <translation>Sekunder före vikarie</translation>
    </message>
    <message>
        <source>A bot minds the seat of a player who has been away this long.</source>
        <translation>En bot sköter platsen åt en spelare som varit borta så här länge.</translation>
    </message>
    <message>
        <source>Players may join late</source>
        <translation>Spelare får gå med sent</translation>
    </message>
    <message>
        <source>A latecomer joins the smaller team, or takes a bot's place.</source>
        <translation>Den som kommer sent går med i det mindre laget eller tar en bots plats.</translation>
    </message>
    <message>
        <source>Otherwise they see only what is public, or what their team sees.</source>
        <translation>Annars ser de bara det som är offentligt, eller det som deras lag ser.</translation>
    </message>
    <message>
        <source>Players may take over a bot</source>
        <translation>Spelare får ta över en bot</translation>
    </message>
    <message>
        <source>A latecomer, or someone who is out, may take a bot's seat, once.</source>
        <translation>Den som kommer sent eller är ute får ta en bots plats, en gång.</translation>
    </message>
    <message>
        <source>conqueror</source>
        <translation>erövrare</translation>
    </message>
    <message>
        <source>seeker</source>
        <translation>sökare</translation>
    </message>
    <message>
        <source>mage</source>
        <translation>magiker</translation>
    </message>
    <message>
        <source>builder</source>
        <translation>byggare</translation>
    </message>
    <message>
        <source>Talisman</source>
        <translation>Talisman</translation>
    </message>
    <message>
        <source>Hatch dragons, tax cities, research spells, and be first to hold all three parts.</source>
        <translation>Kläck drakar, beskatta städer, forska fram besvärjelser och bli först med alla tre delarna.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Snabbt</translation>
    </message>
    <message>
        <source>Half-minute months, and over in half an hour at most.</source>
        <translation>En halv minut per månad, och slut på högst en halvtimme.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassiskt</translation>
    </message>
    <message>
        <source>A minute a month, for about an hour.</source>
        <translation>En minut per månad, i ungefär en timme.</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Episkt</translation>
    </message>
    <message>
        <source>Two minutes a month, a long peace, and no limit.</source>
        <translation>Två minuter per månad, lång fred och ingen gräns.</translation>
    </message>
    <message>
        <source>Map width</source>
        <translation>Kartbredd</translation>
    </message>
    <message>
        <source>Areas from west to east. Automatic gives about 130 a player.</source>
        <translation>Rutor från väster till öster. Automatisk ger cirka 130 per spelare.</translation>
    </message>
    <message>
        <source>New World</source>
        <translation>Nya världen</translation>
    </message>
    <message>
        <source>Land on an unknown continent, explore it, found colonies and hold them.</source>
        <translation>Landstig på en okänd kontinent, utforska den, grunda kolonier och håll dem.</translation>
    </message>
    <message>
        <source>Nation</source>
        <translation>Nation</translation>
    </message>
    <message>
        <source>Its bonuses and abilities decide what earns you points.</source>
        <translation>Dess bonusar och förmågor avgör vad som ger dig poäng.</translation>
    </message>
    <message>
        <source>Sixty short turns on rich land, in 45 minutes at most.</source>
        <translation>Sextio korta rundor på rik mark, på högst 45 minuter.</translation>
    </message>
    <message>
        <source>Eighty turns of a minute and a half, in about two hours.</source>
        <translation>Åttio rundor på en och en halv minut var, ungefär två timmar.</translation>
    </message>
    <message>
        <source>Two hundred turns of two minutes each, for several evenings.</source>
        <translation>Tvåhundra rundor på två minuter var, för flera kvällar.</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Sista rundan</translation>
    </message>
    <message>
        <source>After this turn the best score wins.</source>
        <translation>Efter den här rundan vinner högst poäng.</translation>
    </message>
    <message>
        <source>The first to reach this score wins.</source>
        <translation>Den som först når den här poängen vinner.</translation>
    </message>
    <message>
        <source>Tribes</source>
        <translation>Stammar</translation>
    </message>
    <message>
        <source>The peoples who already live there, as far as there is room.</source>
        <translation>Folken som redan bor där, så långt det finns plats.</translation>
    </message>
    <message>
        <source>Tribes' welcome</source>
        <translation>Stammarnas mottagande</translation>
    </message>
    <message>
        <source>A hostile tribe defends its range against all who enter.</source>
        <translation>En fientlig stam försvarar sina marker mot alla som kommer dit.</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Vänligt</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Blandat</translation>
    </message>
    <message>
        <source>Hostile</source>
        <translation>Fientligt</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Tillgångar</translation>
    </message>
    <message>
        <source>How much the land yields.</source>
        <translation>Hur mycket marken ger.</translation>
    </message>
    <message>
        <source>Scarce</source>
        <translation>Knappa</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalt</translation>
    </message>
    <message>
        <source>Abundant</source>
        <translation>Rikliga</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Förflyttning</translation>
    </message>
    <message>
        <source>How far units get in a turn.</source>
        <translation>Hur långt enheter kommer på en runda.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Svår</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lätt</translation>
    </message>
    <message>
        <source>Explore at once</source>
        <translation>Utforska direkt</translation>
    </message>
    <message>
        <source>While planning, a unit can step for good and show the land there.</source>
        <translation>Under planeringen kan en enhet stega för gott och visa landet där.</translation>
    </message>
    <message>
        <source>Battle clock</source>
        <translation>Stridsklocka</translation>
    </message>
    <message>
        <source>A player's seconds for a turn's battles by hand. A turn waits twice that at most.</source>
        <translation>En spelares sekunder för en rundas strider för hand. En runda väntar högst dubbelt så länge.</translation>
    </message>
    <message>
        <source>No battles by hand</source>
        <translation>Inga strider för hand</translation>
    </message>
    <message>
        <source>Squares from west to east. Automatic suits the players.</source>
        <translation>Rutor från väst till öst. Automatiskt anpassas till spelarna.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisk</translation>
    </message>
    <message>
        <source>Map height</source>
        <translation>Karthöjd</translation>
    </message>
    <message>
        <source>Land seeds</source>
        <translation>Landkärnor</translation>
    </message>
    <message>
        <source>More make larger land masses.</source>
        <translation>Fler ger större landmassor.</translation>
    </message>
    <message>
        <source>Water seeds</source>
        <translation>Vattenkärnor</translation>
    </message>
    <message>
        <source>More break the land up.</source>
        <translation>Fler splittrar landet.</translation>
    </message>
    <message>
        <source>Play on the land of an earlier game, at its size.</source>
        <translation>Spela på ett tidigare spels land, i dess storlek.</translation>
    </message>
    <message>
        <source>Areas from north to south.</source>
        <translation>Rutor från norr till söder.</translation>
    </message>
    <message>
        <source>Map code</source>
        <translation>Kartkod</translation>
    </message>
    <message>
        <source>Play on the land of an earlier game, at its size. The parts are hidden anew.</source>
        <translation>Spela i samma land som i ett tidigare spel, i samma storlek. Delarna göms på nytt.</translation>
    </message>
    <message>
        <source>Month limit</source>
        <translation>Månadsgräns</translation>
    </message>
    <message>
        <source>After this many months the best score wins.</source>
        <translation>Efter så här många månader vinner den med högst poäng.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Ingen gräns</translation>
    </message>
    <message>
        <source>Winning score</source>
        <translation>Vinstpoäng</translation>
    </message>
    <message>
        <source>The game ends once someone has this score. A part counts most.</source>
        <translation>Spelet slutar när någon når den här poängen. En del ger mest.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Months of peace at home</source>
        <translation>Månader med hemfrid</translation>
    </message>
    <message>
        <source>For this long no rival can assault a home city or cast on it.</source>
        <translation>Så länge kan ingen rival storma en hemstad eller kasta besvärjelser på den.</translation>
    </message>
    <message>
        <source>Open grimoire</source>
        <translation>Öppen svartkonstbok</translation>
    </message>
    <message>
        <source>Everyone can read what a spell does before researching it.</source>
        <translation>Alla kan läsa vad en besvärjelse gör innan de forskar fram den.</translation>
    </message>
    <message>
        <source>Broken Throne</source>
        <translation>Broken Throne</translation>
    </message>
    <message>
        <source>No turns: raise troops, and take every rival city before yours fall.</source>
        <translation>Inga rundor: värva soldater och ta alla rivalers städer innan dina faller.</translation>
    </message>
    <message>
        <source>A brisk pace, and over in ten minutes at most.</source>
        <translation>Högt tempo, och över på högst tio minuter.</translation>
    </message>
    <message>
        <source>The usual board, for ten to twenty minutes.</source>
        <translation>Det vanliga brädet, i tio till tjugo minuter.</translation>
    </message>
    <message>
        <source>A large board, and up to two hours.</source>
        <translation>Ett stort bräde, och upp till två timmar.</translation>
    </message>
    <message>
        <source>Board width</source>
        <translation>Brädets bredd</translation>
    </message>
    <message>
        <source>Squares from west to east.</source>
        <translation>Rutor från väst till öst.</translation>
    </message>
    <message>
        <source>Board height</source>
        <translation>Brädets höjd</translation>
    </message>
    <message>
        <source>Squares from north to south.</source>
        <translation>Rutor från norr till söder.</translation>
    </message>
    <message>
        <source>Pace, in percent</source>
        <translation>Tempo i procent</translation>
    </message>
    <message>
        <source>How fast points and recruits come. 50 is half as fast.</source>
        <translation>Hur fort kraft och rekryter kommer. 50 är hälften så fort.</translation>
    </message>
    <message>
        <source>Sky Siege</source>
        <translation>Sky Siege</translation>
    </message>
    <message>
        <source>Two teams fly, build among drifting isles, and bring down the other's roosts.</source>
        <translation>Två lag flyger, bygger bland drivande öar och fäller varandras nästen.</translation>
    </message>
    <message>
        <source>Azure</source>
        <translation>Azur</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Bärnsten</translation>
    </message>
    <message>
        <source>A small sky, and over in fifteen minutes at most.</source>
        <translation>En liten himmel, och över på högst en kvart.</translation>
    </message>
    <message>
        <source>Every roost must fall. About fifteen minutes.</source>
        <translation>Alla nästen måste falla. Ungefär en kvart.</translation>
    </message>
    <message>
        <source>Tough starting roosts, and up to an hour.</source>
        <translation>Tåliga startnästen, och upp till en timme.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>How the isles, towers and roosts circle the sun.</source>
        <translation>Hur öar, torn och nästen kretsar kring solen.</translation>
    </message>
    <message>
        <source>Twin Orbits</source>
        <translation>Tvillingbanorna</translation>
    </message>
    <message>
        <source>The Narrows</source>
        <translation>Sundet</translation>
    </message>
    <message>
        <source>What a team must bring down to win.</source>
        <translation>Vad ett lag måste fälla för att vinna.</translation>
    </message>
    <message>
        <source>All enemy roosts</source>
        <translation>Alla fiendens nästen</translation>
    </message>
    <message>
        <source>The starting roost</source>
        <translation>Startnästet</translation>
    </message>
    <message>
        <source>A tougher starting roost</source>
        <translation>Tåligare startnäste</translation>
    </message>
    <message>
        <source>It has more hit points, and armour.</source>
        <translation>Det har mer hälsa, och pansar.</translation>
    </message>
    <message>
        <source>Seconds before reappearing</source>
        <translation>Sekunder till ny drake</translation>
    </message>
    <message>
        <source>How long a player waits for a new dragon.</source>
        <translation>Hur länge en spelare väntar på en ny drake.</translation>
    </message>
    <message>
        <source>Gold grows during the wait</source>
        <translation>Guldet växer under väntan</translation>
    </message>
    <message>
        <source>Otherwise it stands still until the wait is over.</source>
        <translation>Annars står det still tills väntan är över.</translation>
    </message>
    <message>
        <source>Gold grows faster when low</source>
        <translation>Guldet växer fortare i tom börs</translation>
    </message>
    <message>
        <source>And slowly when the purse is nearly full.</source>
        <translation>Och långsamt när börsen är nästan full.</translation>
    </message>
    <message>
        <source>Breeds must be unlocked</source>
        <translation>Raser måste låsas upp</translation>
    </message>
    <message>
        <source>The first dragon of a breed is dear, and later ones are cheap.</source>
        <translation>Den första draken av en ras är dyr, och de följande är billiga.</translation>
    </message>
    <message>
        <source>One purse for the team</source>
        <translation>En börs för hela laget</translation>
    </message>
    <message>
        <source>Team-mates earn and spend the same gold.</source>
        <translation>Lagkamrater tjänar och använder samma guld.</translation>
    </message>
    <message>
        <source>Towers consume dragons</source>
        <translation>Torn slukar drakar</translation>
    </message>
    <message>
        <source>Whoever finishes a tower becomes its guns, which follow the breed and its price.</source>
        <translation>Den som bygger klart ett torn blir dess vapen, som beror på rasen och dess pris.</translation>
    </message>
    <message>
        <source>Minute limit</source>
        <translation>Minutgräns</translation>
    </message>
    <message>
        <source>After this long the team with more roosts wins, or else the better score.</source>
        <translation>Efter så lång tid vinner laget med flest nästen, annars det med högst poäng.</translation>
    </message>
    <message>
        <source>After this long the best score wins. Cities count most, then towns and land.</source>
        <translation>Efter så här lång tid vinner den med högst poäng. Städer räknas mest, sedan byar och land.</translation>
    </message>
    <message>
        <source>Flagship's breed</source>
        <translation>Flaggskeppets ras</translation>
    </message>
    <message>
        <source>The flagship is an elder dragon of this breed.</source>
        <translation>Flaggskeppet är en uråldrig drake av den här rasen.</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Pansrad</translation>
    </message>
    <message>
        <source>Swift</source>
        <translation>Snabb</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Vaksam</translation>
    </message>
    <message>
        <source>Stealthy</source>
        <translation>Smygande</translation>
    </message>
    <message>
        <source>In percent of an elder's. A player's strength, armour and speed may add up to no more than the host's.</source>
        <translation>I procent av en uråldrig drakes. En spelares styrka, pansar och fart får tillsammans inte överstiga värdens.</translation>
    </message>
    <message>
        <source>Flagship's strength</source>
        <translation>Flaggskeppets styrka</translation>
    </message>
    <message>
        <source>Flagship's armour</source>
        <translation>Flaggskeppets pansar</translation>
    </message>
    <message>
        <source>Flagship's speed</source>
        <translation>Flaggskeppets fart</translation>
    </message>
    <message>
        <source>Spoils, in percent</source>
        <translation>Byte, i procent</translation>
    </message>
    <message>
        <source>The victor gets this share of a beaten player's holdings. The rest is destroyed.</source>
        <translation>Segraren får så här stor del av det den besegrade ägde. Resten förstörs.</translation>
    </message>
    <message>
        <source>Leash</source>
        <translation>Koppel</translation>
    </message>
    <message>
        <source>A flagship that ends a turn past its leash is pulled back.</source>
        <translation>Ett flaggskepp som slutar rundan utom kopplets räckvidd dras tillbaka.</translation>
    </message>
    <message>
        <source>No leash</source>
        <translation>Inget koppel</translation>
    </message>
    <message>
        <source>Near any city</source>
        <translation>Nära någon stad</translation>
    </message>
    <message>
        <source>Near home</source>
        <translation>Nära hemstaden</translation>
    </message>
    <message>
        <source>Length of the leash</source>
        <translation>Kopplets längd</translation>
    </message>
    <message>
        <source>In areas, as the crow flies.</source>
        <translation>I rutor, fågelvägen.</translation>
    </message>
    <message>
        <source>Disclosure</source>
        <translation>Insyn</translation>
    </message>
    <message>
        <source>What each player is told of the others' flagships.</source>
        <translation>Vad varje spelare får veta om de andras flaggskepp.</translation>
    </message>
    <message>
        <source>Each knows only their own</source>
        <translation>Bara det egna är känt</translation>
    </message>
    <message>
        <source>Named, without owners</source>
        <translation>Namn, utan ägare</translation>
    </message>
    <message>
        <source>Named, with owners</source>
        <translation>Namn och ägare</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Seger</translation>
    </message>
    <message>
        <source>With the last flagship only, no score wins: if time runs out, all survivors do.</source>
        <translation>Med bara sista flaggskeppet avgör inte poängen: tar tiden slut vinner alla som är kvar.</translation>
    </message>
    <message>
        <source>Last flagship only</source>
        <translation>Bara sista flaggskeppet</translation>
    </message>
    <message>
        <source>Last flagship, or as usual</source>
        <translation>Flaggskepp eller som vanligt</translation>
    </message>
    <message>
        <source>Who builds the flagships</source>
        <translation>Vem utformar flaggskeppen</translation>
    </message>
    <message>
        <source>A seat with no build of its own gets the one for all.</source>
        <translation>En plats utan eget val får det gemensamma.</translation>
    </message>
    <message>
        <source>The host, one for all</source>
        <translation>Värden, lika för alla</translation>
    </message>
    <message>
        <source>The host, for each seat</source>
        <translation>Värden, plats för plats</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>Varje spelare</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>Flaggskepp</translation>
    </message>
    <message>
        <source>Keep your flagship alive, and hunt the others'.</source>
        <translation>Håll ditt flaggskepp vid liv och jaga de andras.</translation>
    </message>
    <message>
        <source>Long Winter</source>
        <translation>Lång vinter</translation>
    </message>
    <message>
        <source>Frost closes in from the edges, and the game ends on time.</source>
        <translation>Frosten kryper inåt, och spelet slutar i tid.</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Sista månaden</translation>
    </message>
    <message>
        <source>By then frost covers the map, and the game ends. An earlier limit takes its place.</source>
        <translation>Då täcker frosten kartan, och spelet tar slut. En tidigare gräns går före.</translation>
    </message>
    <message>
        <source>Flagship's level</source>
        <translation>Flaggskeppets nivå</translation>
    </message>
    <message>
        <source>It is a ship of this level. A player may choose none above the host's.</source>
        <translation>Det är ett skepp på den här nivån. Ingen spelare får välja högre än värden.</translation>
    </message>
</context>
<context>
    <name>Orders</name>
    <message>
        <source>A plan has no such part.</source>
        <translation>En plan har ingen sådan del.</translation>
    </message>
    <message>
        <source>You own nothing with that id.</source>
        <translation>Du äger inget med det id-numret.</translation>
    </message>
    <message>
        <source>A unit goes to a holder or to a square, not to both.</source>
        <translation>En enhet går till en bärare eller till en ruta, inte till båda.</translation>
    </message>
    <message>
        <source>Nobody holds that unit.</source>
        <translation>Ingen har den enheten med sig.</translation>
    </message>
    <message>
        <source>That is more than one square away.</source>
        <translation>Det är mer än en ruta bort.</translation>
    </message>
    <message>
        <source>A unit can only be set down on known land.</source>
        <translation>En enhet kan bara sättas av på känt land.</translation>
    </message>
    <message>
        <source>Only leaders and ships hold other units.</source>
        <translation>Bara ledare och skepp kan ha andra enheter med sig.</translation>
    </message>
    <message>
        <source>It cannot hold a unit of that kind.</source>
        <translation>Den kan inte ta med en sådan enhet.</translation>
    </message>
    <message>
        <source>It holds that unit already.</source>
        <translation>Den har redan den enheten med sig.</translation>
    </message>
    <message>
        <source>The ship has no room for that.</source>
        <translation>Skeppet har inte plats för det.</translation>
    </message>
    <message>
        <source>The leader can lead no more.</source>
        <translation>Ledaren kan inte leda fler.</translation>
    </message>
    <message>
        <source>There are only four nests.</source>
        <translation>Det finns bara fyra reden.</translation>
    </message>
    <message>
        <source>That goal is off the map.</source>
        <translation>Det målet ligger utanför kartan.</translation>
    </message>
    <message>
        <source>After its rest a dragon needs some other mission.</source>
        <translation>Efter vilan behöver draken ett annat uppdrag.</translation>
    </message>
    <message>
        <source>A patrol needs a waypoint besides its goal.</source>
        <translation>En patrull behöver ett delmål utöver målet.</translation>
    </message>
    <message>
        <source>You know of no such rival dragon to hunt.</source>
        <translation>Du känner inte till någon sådan rivaldrake att jaga.</translation>
    </message>
    <message>
        <source>No dragon can rest on water. Choose a goal on land.</source>
        <translation>Ingen drake kan vila på vatten. Välj ett mål på land.</translation>
    </message>
    <message>
        <source>You know of no free or rival city to conquer there.</source>
        <translation>Du känner inte till någon fri stad eller rivalstad att erövra där.</translation>
    </message>
    <message>
        <source>No city can use that much investment in a month.</source>
        <translation>Ingen stad kan använda så stora investeringar på en månad.</translation>
    </message>
    <message>
        <source>A name must be visible text on one line.</source>
        <translation>Ett namn måste vara synlig text på en rad.</translation>
    </message>
    <message>
        <source>An egg that has been warmed must stay in its nest.</source>
        <translation>Ett ägg som har värmts måste ligga kvar i sitt rede.</translation>
    </message>
    <message>
        <source>That egg is not in your rack.</source>
        <translation>Det ägget ligger inte på din hylla.</translation>
    </message>
    <message>
        <source>That budget is more than a laboratory can use in a month.</source>
        <translation>Den budgeten är större än ett laboratorium kan använda på en månad.</translation>
    </message>
    <message>
        <source>That spell is not open to your research.</source>
        <translation>Den besvärjelsen är inte öppen för din forskning.</translation>
    </message>
    <message>
        <source>A spell can be chosen only once.</source>
        <translation>En besvärjelse kan bara väljas en gång.</translation>
    </message>
    <message>
        <source>A spell once begun cannot be dropped.</source>
        <translation>En påbörjad besvärjelse kan inte väljas bort.</translation>
    </message>
    <message>
        <source>You have not researched that spell.</source>
        <translation>Du har inte forskat fram den besvärjelsen.</translation>
    </message>
    <message>
        <source>That is not a valid target for the spell.</source>
        <translation>Det är inte ett giltigt mål för besvärjelsen.</translation>
    </message>
    <message>
        <source>There is no part for that spell to find just now.</source>
        <translation>Just nu finns ingen del som den besvärjelsen kan hitta.</translation>
    </message>
    <message>
        <source>A spell takes effect on one target only once a month.</source>
        <translation>En besvärjelse verkar bara en gång i månaden på samma mål.</translation>
    </message>
    <message>
        <source>You have too little mana left for that spell.</source>
        <translation>Du har för lite mana kvar till den besvärjelsen.</translation>
    </message>
    <message>
        <source>No visitor offers that egg.</source>
        <translation>Ingen besökare säljer det ägget.</translation>
    </message>
    <message>
        <source>You have too little gold left for that.</source>
        <translation>Du har för lite guld kvar till det.</translation>
    </message>
    <message>
        <source>A gift must go to another player who is still in the game.</source>
        <translation>En gåva måste gå till en annan spelare som är kvar i spelet.</translation>
    </message>
    <message>
        <source>A gift is some gold, or else one egg, dragon or city.</source>
        <translation>En gåva är antingen guld eller ett ägg, en drake eller en stad.</translation>
    </message>
    <message>
        <source>You can give only a cold egg, a dragon with no part, or a city that is not your home.</source>
        <translation>Du kan bara ge bort ett kallt ägg, en drake utan del eller en stad som inte är ditt hem.</translation>
    </message>
    <message>
        <source>A truce can be offered once, to a rival who is still in the game.</source>
        <translation>Vapenvila kan erbjudas en gång, till en rival som är kvar i spelet.</translation>
    </message>
    <message>
        <source>You are only watching this game.</source>
        <translation>Du tittar bara på i det här spelet.</translation>
    </message>
    <message>
        <source>That square is not on the board.</source>
        <translation>Den rutan finns inte på brädet.</translation>
    </message>
    <message>
        <source>That square is not yours.</source>
        <translation>Den rutan är inte din.</translation>
    </message>
    <message>
        <source>Troops move one square at a time.</source>
        <translation>Soldater går en ruta i taget.</translation>
    </message>
    <message>
        <source>Nobody can enter a crag.</source>
        <translation>Ingen kan gå upp på en klippa.</translation>
    </message>
    <message>
        <source>You have no troops there.</source>
        <translation>Du har inga soldater där.</translation>
    </message>
    <message>
        <source>You do not have that many troops there.</source>
        <translation>Du har inte så många soldater där.</translation>
    </message>
    <message>
        <source>You do not have enough action points.</source>
        <translation>Din handlingskraft räcker inte.</translation>
    </message>
    <message>
        <source>Only a town or a city can recruit.</source>
        <translation>Bara en by eller stad kan värva.</translation>
    </message>
    <message>
        <source>Too few people live on the free land around it.</source>
        <translation>Det bor för få på det fria landet runt om.</translation>
    </message>
    <message>
        <source>A city can be built only on a town.</source>
        <translation>En stad kan bara byggas av en by.</translation>
    </message>
    <message>
        <source>Only a town or a city can be destroyed.</source>
        <translation>Bara en by eller stad kan rivas.</translation>
    </message>
    <message>
        <source>You cannot destroy your last city.</source>
        <translation>Du kan inte riva din sista stad.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Spelet är pausat.</translation>
    </message>
    <message>
        <source>Wait for the count to end.</source>
        <translation>Vänta tills nedräkningen är slut.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spelet är slut.</translation>
    </message>
    <message>
        <source>Too many commands at once.</source>
        <translation>För många order på en gång.</translation>
    </message>
    <message>
        <source>A leader needs a settler to found a colony.</source>
        <translation>En ledare behöver en nybyggare för att grunda en koloni.</translation>
    </message>
    <message>
        <source>It can get no nearer to its goal.</source>
        <translation>Den kan inte komma närmare sitt mål.</translation>
    </message>
    <message>
        <source>Nothing that it can reach is left to explore.</source>
        <translation>Inget som den kan nå återstår att utforska.</translation>
    </message>
    <message>
        <source>An enemy holds that square.</source>
        <translation>En fiende håller den rutan.</translation>
    </message>
    <message>
        <source>There is no such target in sight.</source>
        <translation>Inget sådant mål är i sikte.</translation>
    </message>
    <message>
        <source>You are not at war with its owner.</source>
        <translation>Du är inte i krig med dess ägare.</translation>
    </message>
    <message>
        <source>Only a colony or a village can be taken.</source>
        <translation>Bara en koloni eller en by kan intas.</translation>
    </message>
    <message>
        <source>A ship can attack only another ship.</source>
        <translation>Ett skepp kan bara anfalla ett annat skepp.</translation>
    </message>
    <message>
        <source>Only a ship can attack a ship.</source>
        <translation>Bara ett skepp kan anfalla ett skepp.</translation>
    </message>
    <message>
        <source>A leader needs soldiers to attack.</source>
        <translation>En ledare behöver soldater för att anfalla.</translation>
    </message>
    <message>
        <source>No flat land is left to prospect there.</source>
        <translation>Där finns ingen flack mark kvar att leta guld i.</translation>
    </message>
    <message>
        <source>The colony has no building there.</source>
        <translation>Kolonin har ingen byggnad där.</translation>
    </message>
    <message>
        <source>That building does not recruit that unit.</source>
        <translation>Den byggnaden värvar inte den enheten.</translation>
    </message>
    <message>
        <source>A colony cannot do without its centre.</source>
        <translation>En koloni klarar sig inte utan sitt centrum.</translation>
    </message>
    <message>
        <source>That building is at the highest level.</source>
        <translation>Den byggnaden är på högsta nivån.</translation>
    </message>
    <message>
        <source>No building can rise above the centre. Raise the centre first.</source>
        <translation>Ingen byggnad kan ha högre nivå än centrum. Bygg ut centrum först.</translation>
    </message>
    <message>
        <source>Your nation can found no more colonies.</source>
        <translation>Din nation kan inte grunda fler kolonier.</translation>
    </message>
    <message>
        <source>A colony must be founded on flat land.</source>
        <translation>En koloni måste grundas på flack mark.</translation>
    </message>
    <message>
        <source>That land belongs to a tribe.</source>
        <translation>Den marken tillhör en stam.</translation>
    </message>
    <message>
        <source>That is too near another colony.</source>
        <translation>Det är för nära en annan koloni.</translation>
    </message>
    <message>
        <source>There is too little free, flat land around that square.</source>
        <translation>Det finns för lite ledig, flack mark runt den rutan.</translation>
    </message>
    <message>
        <source>A colony there would have no room for a farm.</source>
        <translation>En koloni där skulle inte få plats med en gård.</translation>
    </message>
    <message>
        <source>A colony has only one centre.</source>
        <translation>En koloni har bara ett centrum.</translation>
    </message>
    <message>
        <source>Another building is in the way.</source>
        <translation>En annan byggnad är i vägen.</translation>
    </message>
    <message>
        <source>A dock must stand on the ocean.</source>
        <translation>En hamn måste ligga i havet.</translation>
    </message>
    <message>
        <source>That building needs flat land under all of it.</source>
        <translation>Hela den byggnaden måste stå på flack mark.</translation>
    </message>
    <message>
        <source>A dock needs more flat land beside it.</source>
        <translation>En hamn behöver mer flack mark intill sig.</translation>
    </message>
    <message>
        <source>No gold has been found there. Prospect for it first.</source>
        <translation>Inget guld har hittats där. Leta efter det först.</translation>
    </message>
    <message>
        <source>That is too far from the colony's centre.</source>
        <translation>Det är för långt från kolonins centrum.</translation>
    </message>
    <message>
        <source>That land has not been explored.</source>
        <translation>Den marken är inte utforskad.</translation>
    </message>
    <message>
        <source>Only the first to find a landmark may name it.</source>
        <translation>Bara den som först hittar ett landmärke får namnge det.</translation>
    </message>
    <message>
        <source>That landmark already has a name.</source>
        <translation>Det landmärket har redan ett namn.</translation>
    </message>
    <message>
        <source>A unit of that kind cannot have that mission.</source>
        <translation>En sådan enhet kan inte få det uppdraget.</translation>
    </message>
    <message>
        <source>That mission needs a square.</source>
        <translation>Det uppdraget behöver en ruta.</translation>
    </message>
    <message>
        <source>That mission takes no square.</source>
        <translation>Det uppdraget har ingen ruta.</translation>
    </message>
    <message>
        <source>Taking and destroying need a target, and no other mission does.</source>
        <translation>Att inta och förstöra kräver ett mål, och inget annat uppdrag gör det.</translation>
    </message>
    <message>
        <source>That square is off the map.</source>
        <translation>Den rutan ligger utanför kartan.</translation>
    </message>
    <message>
        <source>A ship sails only on the ocean.</source>
        <translation>Ett skepp seglar bara på havet.</translation>
    </message>
    <message>
        <source>That unit cannot cross water without a ship.</source>
        <translation>Den enheten kan inte korsa vatten utan skepp.</translation>
    </message>
    <message>
        <source>No such player is in the game.</source>
        <translation>Ingen sådan spelare är med i spelet.</translation>
    </message>
    <message>
        <source>A team is allied for the whole game.</source>
        <translation>Ett lag är allierat hela spelet.</translation>
    </message>
    <message>
        <source>War is declared and peace is made by no treaty.</source>
        <translation>Krig förklaras och fred sluts inte genom fördrag.</translation>
    </message>
    <message>
        <source>Standing rises by one level at a time.</source>
        <translation>Relationen stiger en nivå i taget.</translation>
    </message>
    <message>
        <source>No city centre of yours is high enough for independence.</source>
        <translation>Inget av dina centrum har hög nog nivå för självständighet.</translation>
    </message>
    <message>
        <source>Your colonies have too few people for independence.</source>
        <translation>Dina kolonier har för få invånare för självständighet.</translation>
    </message>
    <message>
        <source>You are already independent.</source>
        <translation>Du är redan självständig.</translation>
    </message>
    <message>
        <source>Your last rising was put down too lately.</source>
        <translation>Ditt förra uppror slogs ned för nyligen.</translation>
    </message>
    <message>
        <source>Too few turns are left for a war of independence.</source>
        <translation>För få rundor återstår för ett frihetskrig.</translation>
    </message>
    <message>
        <source>You cannot make war on your own team.</source>
        <translation>Du kan inte föra krig mot ditt eget lag.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>Du har ingen sådan enhet.</translation>
    </message>
    <message>
        <source>A step goes to a neighbouring square of the map.</source>
        <translation>Ett steg går till en angränsande ruta på kartan.</translation>
    </message>
    <message>
        <source>It has too little movement left this turn.</source>
        <translation>Den har för lite förflyttning kvar den här rundan.</translation>
    </message>
    <message>
        <source>In this game units move only when the turn ends.</source>
        <translation>I det här spelet flyttar enheter först när rundan slutar.</translation>
    </message>
    <message>
        <source>A step cannot be taken back.</source>
        <translation>Ett steg kan inte tas tillbaka.</translation>
    </message>
    <message>
        <source>Units joined or left this turn, so it cannot step now. Send it there instead.</source>
        <translation>Enheter har anslutit eller lämnat den här rundan, så den kan inte stega nu. Skicka den dit i stället.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Order</translation>
    </message>
    <message>
        <source>No trade is ordered. Pick a partner at the left.</source>
        <translation>Ingen affär är beordrad. Välj en motpart till vänster.</translation>
    </message>
    <message>
        <source>Change this order (Enter)</source>
        <translation>Ändra ordern (Enter)</translation>
    </message>
    <message>
        <source>Cancel this order (Delete)</source>
        <translation>Stryk ordern (Delete)</translation>
    </message>
    <message>
        <source>That colony is not yours.</source>
        <translation>Den kolonin är inte din.</translation>
    </message>
    <message>
        <source>The other colony has fallen.</source>
        <translation>Den andra kolonin har fallit.</translation>
    </message>
    <message>
        <source>A colony cannot trade with itself.</source>
        <translation>En koloni kan inte handla med sig själv.</translation>
    </message>
    <message>
        <source>No explored route joins the two colonies, by land between centres or by sea between docks.</source>
        <translation>Ingen utforskad rutt förbinder de två kolonierna, till lands mellan centrum eller till havs mellan hamnar.</translation>
    </message>
    <message>
        <source>Trade with the mother country needs a dock.</source>
        <translation>Handel med moderlandet kräver en hamn.</translation>
    </message>
    <message>
        <source>No explored sea route joins the dock to where your first ship started.</source>
        <translation>Ingen utforskad sjöväg förbinder hamnen med platsen där ditt första skepp började.</translation>
    </message>
    <message>
        <source>The mother country does not trade with an independent nation.</source>
        <translation>Moderlandet handlar inte med en självständig nation.</translation>
    </message>
    <message>
        <source>You know of no such tribe.</source>
        <translation>Du känner inte till någon sådan stam.</translation>
    </message>
    <message>
        <source>That tribe lives too far from the colony.</source>
        <translation>Den stammen bor för långt från kolonin.</translation>
    </message>
    <message>
        <source>That tribe is hostile, and will not trade.</source>
        <translation>Den stammen är fientlig och vill inte handla.</translation>
    </message>
    <message>
        <source>They have none of that to sell.</source>
        <translation>De har inget sådant att sälja.</translation>
    </message>
    <message>
        <source>They do not buy that.</source>
        <translation>De köper inte sådant.</translation>
    </message>
    <message>
        <source>That tribe will trade no more with this colony this turn.</source>
        <translation>Den stammen handlar inte mer med kolonin den här rundan.</translation>
    </message>
    <message>
        <source>There is no such offer on the market.</source>
        <translation>Det finns inget sådant bud på marknaden.</translation>
    </message>
    <message>
        <source>You cannot answer your own offer.</source>
        <translation>Du kan inte svara på ditt eget bud.</translation>
    </message>
    <message>
        <source>You have no such offer on the market.</source>
        <translation>Du har inget sådant bud på marknaden.</translation>
    </message>
    <message>
        <source>You already answer that offer this turn.</source>
        <translation>Du svarar redan på det budet den här rundan.</translation>
    </message>
    <message>
        <source>You cannot trade with a nation that you are at war with.</source>
        <translation>Du kan inte handla med en nation som du är i krig med.</translation>
    </message>
    <message>
        <source>An embargo stops all trade with that nation.</source>
        <translation>Ett embargo stoppar all handel med den nationen.</translation>
    </message>
    <message>
        <source>You have not explored as far as the colony that makes this offer.</source>
        <translation>Du har inte utforskat ända fram till kolonin som lagt budet.</translation>
    </message>
    <message>
        <source>You have as many offers on the market as a nation may.</source>
        <translation>Du har så många bud på marknaden som en nation får ha.</translation>
    </message>
    <message>
        <source>The colony has no trade operations left this turn.</source>
        <translation>Kolonin har inga handelsdrag kvar den här rundan.</translation>
    </message>
    <message>
        <source>The other colony has no trade operations left this turn.</source>
        <translation>Den andra kolonin har inga handelsdrag kvar den här rundan.</translation>
    </message>
    <message>
        <source>That is more than the smaller city centre can handle in one trade.</source>
        <translation>Det är mer än det mindre av de två centrumen klarar i en affär.</translation>
    </message>
    <message>
        <source>That is more than the tribe will trade with one colony in a turn.</source>
        <translation>Det är mer än stammen handlar med en koloni på en runda.</translation>
    </message>
    <message>
        <source>That is more than the offer is for.</source>
        <translation>Det är mer än budet gäller.</translation>
    </message>
    <message>
        <source>The colony does not have that much in store.</source>
        <translation>Kolonin har inte så mycket i förråd.</translation>
    </message>
    <message>
        <source>The colony does not have the gold.</source>
        <translation>Kolonin har inte nog med guld.</translation>
    </message>
    <message>
        <source>So little would not fetch one piece of gold.</source>
        <translation>Så lite skulle inte ge ett enda guldmynt.</translation>
    </message>
    <message>
        <source>Others answered that offer at the same time, and none was left.</source>
        <translation>Andra svarade på budet samtidigt, och inget blev över.</translation>
    </message>
    <message>
        <source>You cannot levy a tariff on your own team, or on a nation with a treaty.</source>
        <translation>Du kan inte ta tull av ditt eget lag, eller av en nation som du har fördrag med.</translation>
    </message>
    <message>
        <source>You have no dragon to trade in.</source>
        <translation>Du har ingen drake att byta in.</translation>
    </message>
    <message>
        <source>Fly to one of your team's roosts to trade in your dragon.</source>
        <translation>Flyg till ett av lagets nästen för att byta in din drake.</translation>
    </message>
    <message>
        <source>Your team has no finished roost there.</source>
        <translation>Ditt lag har inget färdigt näste där.</translation>
    </message>
</context>
<context>
    <name>OrdersPanel</name>
    <message>
        <source>Assault the city at the goal. It falls when its defence is spent.</source>
        <translation>Storma staden vid målet. Den faller när försvaret är slut.</translation>
    </message>
    <message>
        <source>Look for a part of the Talisman, and follow its clues near the goal.</source>
        <translation>Sök efter en del av Talismanen och följ ledtrådarna nära målet.</translation>
    </message>
    <message>
        <source>Stay at the goal and fight intruders. A guarded city never rebels.</source>
        <translation>Stanna vid målet och slåss mot inkräktare. En vaktad stad gör aldrig uppror.</translation>
    </message>
    <message>
        <source>Fly to unexplored land, month after month, choosing its own way.</source>
        <translation>Flyg till outforskat land, månad efter månad, på egen hand.</translation>
    </message>
    <message>
        <source>Follow a rival dragon from sighting to sighting, and fight it.</source>
        <translation>Följ en rivals drake varhelst den siktas, och anfall den.</translation>
    </message>
    <message>
        <source>Fly round its waypoints and its goal, again and again.</source>
        <translation>Flyg runt mellan delmålen och målet, om och om igen.</translation>
    </message>
    <message>
        <source>Fly home until healed and rested, then take up its mission again.</source>
        <translation>Flyg hem för att läka och vila, och återuppta sedan uppdraget.</translation>
    </message>
    <message>
        <source>Carry</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>It keeps any part that it finds. Its killer would take it.</source>
        <translation>Den behåller de delar den hittar. Den som dräper den tar dem.</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Förvara</translation>
    </message>
    <message>
        <source>At home it leaves its parts in the vault. They stir unrest.</source>
        <translation>Hemma lämnar den sina delar i valvet. De väcker oro.</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Hämta</translation>
    </message>
    <message>
        <source>At home it takes whatever the vault holds.</source>
        <translation>Hemma tar den allt som finns i valvet.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Uppdrag</translation>
    </message>
    <message>
        <source>Mission for {n} dragons</source>
        <translation>Uppdrag för {n} drakar</translation>
    </message>
    <message>
        <source>Talisman: one part in the vault</source>
        <translation>Talismanen: en del i valvet</translation>
    </message>
    <message>
        <source>Talisman: {n} parts in the vault</source>
        <translation>Talismanen: {n} delar i valvet</translation>
    </message>
    <message>
        <source>Parts of the Talisman</source>
        <translation>Talismanens delar</translation>
    </message>
</context>
<context>
    <name>Outage</name>
    <message>
        <source>Every game is saved. You will be back in when it starts again.</source>
        <translation>Alla spel är sparade. Du kommer in igen när den startar.</translation>
    </message>
    <message>
        <source>The server has stopped</source>
        <translation>Servern har stannat</translation>
    </message>
    <message>
        <source>Start it</source>
        <translation>Starta</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation>Anslutningen bröts. Återansluter…</translation>
    </message>
    <message>
        <source>Go on planning: your changes are sent when you are back.</source>
        <translation>Planera vidare: dina ändringar skickas när du är tillbaka.</translation>
    </message>
    <message>
        <source>You will be back in as soon as the server can be reached.</source>
        <translation>Du kommer in igen så snart servern går att nå.</translation>
    </message>
    <message>
        <source>Your server could not start again</source>
        <translation>Din server kunde inte starta igen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Försök igen</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Overview of the map</source>
        <translation>Översikt över kartan</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Zooma in (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Zooma ut (−)</translation>
    </message>
    <message>
        <source>Show your home (Home)</source>
        <translation>Visa ditt hem (Home)</translation>
    </message>
</context>
<context>
    <name>Pageant</name>
    <message>
        <source>{n} turned back</source>
        <translation>{n} vände om</translation>
    </message>
    <message>
        <source>{n} swallowed</source>
        <translation>{n} slukades</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>The first part</source>
        <translation>Första delen</translation>
    </message>
    <message>
        <source>The second part</source>
        <translation>Andra delen</translation>
    </message>
    <message>
        <source>The third part</source>
        <translation>Tredje delen</translation>
    </message>
    <message>
        <source>Asleep until about month {month}</source>
        <translation>Sover till omkring månad {month}</translation>
    </message>
    <message>
        <source>Hidden; your map shows a lead</source>
        <translation>Gömd; din karta visar ett spår</translation>
    </message>
    <message>
        <source>Awake and hidden: search for it</source>
        <translation>Vaken och gömd: sök efter den</translation>
    </message>
    <message>
        <source>Lying where it was dropped</source>
        <translation>Ligger där den tappades</translation>
    </message>
    <message>
        <source>Held by {wizard}</source>
        <translation>Hålls av {wizard}</translation>
    </message>
    <message>
        <source>Yours, carried by {dragon}</source>
        <translation>Din, bärs av {dragon}</translation>
    </message>
    <message>
        <source>Yours, in the vault</source>
        <translation>Din, i valvet</translation>
    </message>
    <message>
        <source>Keep both parts this month, and the third comes to you.</source>
        <translation>Behåll båda delarna månaden ut, så kommer den tredje till dig.</translation>
    </message>
    <message>
        <source>Keep both parts for {n} more months, and the third comes to you.</source>
        <translation>Behåll båda delarna i {n} månader till, så kommer den tredje till dig.</translation>
    </message>
    <message>
        <source>{wizard} holds two parts, and gains the third as this month ends.</source>
        <translation>{wizard} har två delar och får den tredje när månaden är slut.</translation>
    </message>
    <message>
        <source>{wizard} holds two parts, and gains the third in {n} months.</source>
        <translation>{wizard} har två delar och får den tredje om {n} månader.</translation>
    </message>
    <message>
        <source>{wizard}’s team</source>
        <translation>Laget kring {wizard}</translation>
    </message>
</context>
<context>
    <name>Passing</name>
    <message>
        <source>You plan one by one, and all plans play out together. Press Ready to pass on.</source>
        <translation>Ni planerar en i taget, och alla planer utförs samtidigt. Tryck på Klar för att lämna över.</translation>
    </message>
</context>
<context>
    <name>PasswordField</name>
    <message>
        <source>Show the password</source>
        <translation>Visa lösenordet</translation>
    </message>
</context>
<context>
    <name>PastLand</name>
    <message>
        <source>The map as it was</source>
        <translation>Kartan som den var</translation>
    </message>
</context>
<context>
    <name>PauseNote</name>
    <message>
        <source>Resume</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Let the game go on (F7)</source>
        <translation>Låt spelet fortsätta (F7)</translation>
    </message>
    <message>
        <source>Paused by the host</source>
        <translation>Pausat av värden</translation>
    </message>
    <message>
        <source>Paused: half the players have dropped</source>
        <translation>Pausat: hälften av spelarna har fallit bort</translation>
    </message>
    <message>
        <source>Paused where it was saved</source>
        <translation>Pausat där det sparades</translation>
    </message>
    <message>
        <source>Paused: no player is here</source>
        <translation>Pausat: ingen spelare är här</translation>
    </message>
    <message>
        <source>Paused by an error on the server</source>
        <translation>Pausat av ett fel på servern</translation>
    </message>
    <message>
        <source>Paused: the server's disk is full or read-only</source>
        <translation>Pausat: serverns disk är full eller skrivskyddad</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausat</translation>
    </message>
    <message>
        <source>It goes on by itself once that is mended.</source>
        <translation>Spelet fortsätter av sig självt när det är åtgärdat.</translation>
    </message>
    <message>
        <source>Not here: {names}</source>
        <translation>Inte här: {names}</translation>
    </message>
    <message>
        <source>Nothing moves until you resume it.</source>
        <translation>Allt står stilla tills du fortsätter.</translation>
    </message>
    <message>
        <source>You can go on planning meanwhile.</source>
        <translation>Du kan planera vidare under tiden.</translation>
    </message>
    <message>
        <source>It goes on when {host} resumes it.</source>
        <translation>Spelet fortsätter när {host} återupptar det.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>See the ending</source>
        <translation>Se slutet</translation>
    </message>
    <message>
        <source>Show the ending as {name} sees it</source>
        <translation>Visa slutet som {name} ser det</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>Ute</translation>
    </message>
    <message>
        <source>Let {name} look on</source>
        <translation>Låt {name} titta på</translation>
    </message>
    <message>
        <source>Ready. Go back?</source>
        <translation>Klar. Gå tillbaka?</translation>
    </message>
    <message>
        <source>Let {name} go back to their plan</source>
        <translation>Låt {name} gå tillbaka till sin plan</translation>
    </message>
    <message>
        <source>Yet to plan</source>
        <translation>Har inte planerat</translation>
    </message>
    <message>
        <source>Let {name} plan now</source>
        <translation>Låt {name} planera nu</translation>
    </message>
</context>
<context>
    <name>Plaque</name>
    <message>
        <source>Choose your flagship (Ctrl+G)</source>
        <translation>Välj ditt flaggskepp (Ctrl+G)</translation>
    </message>
    <message>
        <source>Ranks, flagships and falls (Ctrl+K)</source>
        <translation>Ställning, flaggskepp och fall (Ctrl+K)</translation>
    </message>
    <message>
        <source>Ranks: {n} of {all} still in</source>
        <translation>Ställning: {n} av {all} kvar</translation>
    </message>
    <message>
        <source>{outlook} · last month {date}</source>
        <translation>{outlook} · slut {date}</translation>
    </message>
    <message>
        <source>The winter’s schedule, and what frost costs</source>
        <translation>Vinterns gång och vad frosten kostar</translation>
    </message>
</context>
<context>
    <name>Portrait</name>
    <message>
        <source>Portrait of a dragon: {breed}, {stage}</source>
        <translation>Porträtt av en drake: {breed}, {stage}</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>Flaggskepp</translation>
    </message>
</context>
<context>
    <name>PostCard</name>
    <message>
        <source>Play by file</source>
        <translation>Spela via fil</translation>
    </message>
    <message>
        <source>One turn at a time, by e-mail or any messenger. Nobody needs to be online.</source>
        <translation>En runda i taget, via e-post eller valfri chatt. Ingen behöver vara uppkopplad.</translation>
    </message>
    <message>
        <source>Open a turn file</source>
        <translation>Öppna en rundfil</translation>
    </message>
    <message>
        <source>Or drop it on this window</source>
        <translation>Eller släpp den i det här fönstret</translation>
    </message>
    <message>
        <source>Host by file</source>
        <translation>Var värd via fil</translation>
    </message>
    <message>
        <source>Begin or continue a game here</source>
        <translation>Börja eller fortsätt ett spel här</translation>
    </message>
</context>
<context>
    <name>PostOffice</name>
    <message>
        <source>Go back to the start page to open a turn file.</source>
        <translation>Gå tillbaka till startsidan för att öppna en rundfil.</translation>
    </message>
    <message>
        <source>You have changed your plan since you saved your orders. That file lacks the changes.</source>
        <translation>Du har ändrat din plan sedan du sparade dina order. Den filen saknar ändringarna.</translation>
    </message>
    <message>
        <source>Save your orders again?</source>
        <translation>Spara dina order igen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Lämna</translation>
    </message>
    <message>
        <source>Save orders</source>
        <translation>Spara order</translation>
    </message>
    <message>
        <source>This file was not opened</source>
        <translation>Filen öppnades inte</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>PostPanel</name>
    <message>
        <source>Write one file for each player. Send each only their own</source>
        <translation>Skriv en fil för varje spelare. Skicka bara den egna filen till var och en</translation>
    </message>
    <message>
        <source>Export turn files…</source>
        <translation>Exportera rundfiler…</translation>
    </message>
    <message>
        <source>Import orders…</source>
        <translation>Importera order…</translation>
    </message>
    <message>
        <source>You can also drop orders files on this window</source>
        <translation>Du kan också släppa orderfiler i det här fönstret</translation>
    </message>
    <message>
        <source>Run the turn now</source>
        <translation>Kör rundan nu</translation>
    </message>
    <message>
        <source>Stop waiting. Those who are awaited keep their standing orders</source>
        <translation>Sluta vänta. De som saknas behåller sina stående order</translation>
    </message>
    <message>
        <source>What became of each file</source>
        <translation>Hur det gick med varje fil</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Play by file: the end</source>
        <translation>Spel via fil: slutet</translation>
    </message>
    <message>
        <source>Play by file: turn {n}</source>
        <translation>Spel via fil: runda {n}</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>out of the game</source>
        <translation>ute ur spelet</translation>
    </message>
    <message>
        <source>orders are in</source>
        <translation>order har kommit</translation>
    </message>
    <message>
        <source>orders awaited</source>
        <translation>order väntas</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>klar</translation>
    </message>
    <message>
        <source>you have not pressed Ready</source>
        <translation>du har inte tryckt på Klar</translation>
    </message>
    <message>
        <source>online, not ready</source>
        <translation>uppkopplad, inte klar</translation>
    </message>
    <message>
        <source>Export the last turn files, which show everyone how the game ended.</source>
        <translation>Exportera de sista rundfilerna, som visar alla hur spelet slutade.</translation>
    </message>
    <message>
        <source>The game is paused. Orders are taken, but the turn runs only once it is resumed.</source>
        <translation>Spelet är pausat. Order tas emot, men rundan körs först när det återupptas.</translation>
    </message>
    <message>
        <source>All orders are in. The turn runs when you press Ready.</source>
        <translation>Alla order är inne. Rundan körs när du trycker på Klar.</translation>
    </message>
    <message>
        <source>All orders are in. The turn runs when everyone else is ready.</source>
        <translation>Alla order har kommit. Rundan körs när alla andra är klara.</translation>
    </message>
    <message>
        <source>Import the orders as they come back, or drop them on this window.</source>
        <translation>Importera orderna allteftersom de kommer, eller släpp dem i det här fönstret.</translation>
    </message>
    <message>
        <source>Export this turn's files, and send each player their own.</source>
        <translation>Exportera rundans filer, och skicka varje spelare sin egen.</translation>
    </message>
</context>
<context>
    <name>Postmaster</name>
    <message>
        <source>Files</source>
        <translation>Filer</translation>
    </message>
    <message>
        <source>Export turn files and import orders (Ctrl+E)</source>
        <translation>Exportera rundfiler och importera order (Ctrl+E)</translation>
    </message>
    <message>
        <source>Each turn, send out the turn files under Files, plan your own, and press Ready.</source>
        <translation>Skicka ut rundfilerna under Filer varje runda, planera din egen och tryck på Klar.</translation>
    </message>
    <message>
        <source>Send {player} this file, from {folder}</source>
        <translation>Skicka den här filen till {player}, från {folder}</translation>
    </message>
    <message>
        <source>The orders of {player} for turn {n} were already in.</source>
        <translation>Order från {player} för runda {n} hade redan kommit.</translation>
    </message>
    <message>
        <source>The orders of {player} for turn {n} are in.</source>
        <translation>Order från {player} för runda {n} har kommit.</translation>
    </message>
    <message>
        <source>One was not legal, and was left out.</source>
        <translation>En var inte tillåten, och ströks.</translation>
    </message>
    <message>
        <source>{n} were not legal, and were left out.</source>
        <translation>{n} var inte tillåtna, och ströks.</translation>
    </message>
    <message>
        <source>Still awaited: {names}. Their standing orders hold, and orders files that come later for this turn are refused.</source>
        <translation>Saknas ännu: {names}. Deras stående order gäller, och orderfiler som kommer senare för den här rundan avvisas.</translation>
    </message>
    <message>
        <source>Run the turn without them?</source>
        <translation>Köra rundan utan dem?</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Kör</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Vänta</translation>
    </message>
    <message>
        <source>The turn was not run.</source>
        <translation>Rundan kördes inte.</translation>
    </message>
</context>
<context>
    <name>Projects</name>
    <message>
        <source>Spells being researched</source>
        <translation>Besvärjelser under forskning</translation>
    </message>
    <message>
        <source>Pick a spell from the cabinet. You learn what it does only once it is researched, and the work opens the next level of its school.</source>
        <translation>Välj en besvärjelse ur skåpet. Vad den gör får du veta först när forskningen är klar, och arbetet öppnar nästa nivå i dess skola.</translation>
    </message>
    <message>
        <source>The grimoire lies open: point at a drawer to read what its spell does, and pick one.</source>
        <translation>Svartkonstboken ligger öppen: peka på en låda för att läsa vad besvärjelsen gör, och välj en.</translation>
    </message>
    <message>
        <source>You know every spell in the cabinet.</source>
        <translation>Du kan alla besvärjelser i skåpet.</translation>
    </message>
</context>
<context>
    <name>Prompter</name>
    <message>
        <source>Let go of {key}, and hold it again to use this site</source>
        <translation>Släpp {key} och håll ner igen för att använda platsen</translation>
    </message>
    <message>
        <source>{thrust} flies, the mouse turns, {main} attacks, {use} builds</source>
        <translation>{thrust} flyger, musen svänger, {main} anfaller, {use} bygger</translation>
    </message>
    <message>
        <source>Hold {key} to fly</source>
        <translation>Håll {key} för att flyga</translation>
    </message>
    <message>
        <source>Next dragon: {breed}, {n} gold</source>
        <translation>Nästa drake: {breed}, {n} guld</translation>
    </message>
    <message>
        <source>*Your team has no roost to appear at*</source>
        <translation>*Ditt lag har inget näste att starta från*</translation>
    </message>
    <message>
        <source>{breed} takes wing in {n} s</source>
        <translation>{breed} lyfter om {n} s</translation>
    </message>
    <message>
        <source>Gold grows again when the wait is over.</source>
        <translation>Guldet växer igen när väntan är över.</translation>
    </message>
    <message>
        <source>About {n} s.</source>
        <translation>Ungefär {n} s.</translation>
    </message>
    <message>
        <source>A cheaper breed flies sooner.</source>
        <translation>En billigare ras lyfter tidigare.</translation>
    </message>
    <message>
        <source>*Waiting for gold:* {breed} costs {n} more</source>
        <translation>*Väntar på guld:* {n} fattas till {breed}</translation>
    </message>
    <message>
        <source>{site}: *the enemy holds it*</source>
        <translation>{site}: *hålls av fienden*</translation>
    </message>
    <message>
        <source>Bring it down to build here.</source>
        <translation>Riv byggnaden för att bygga här.</translation>
    </message>
    <message>
        <source>Only the team that holds its roost may build it.</source>
        <translation>Bara laget som håller nästet får bygga här.</translation>
    </message>
    <message>
        <source>{site}: *reserved*</source>
        <translation>{site}: *reserverad plats*</translation>
    </message>
    <message>
        <source>{site}: hold {key} to build it for {n} gold</source>
        <translation>{site}: håll {key} för att bygga för {n} guld</translation>
    </message>
    <message>
        <source>{site}: {share}% built, {n} gold to go</source>
        <translation>{site}: {share}% byggt, {n} guld återstår</translation>
    </message>
    <message>
        <source>{site}: hold {key} to finish it for {n} gold</source>
        <translation>{site}: håll {key} för att bygga klart för {n} guld</translation>
    </message>
    <message>
        <source>Your purse is empty: it rises only as fast as your gold grows.</source>
        <translation>Din börs är tom: bygget går bara så fort som guldet växer.</translation>
    </message>
    <message>
        <source>You can pay for a part.</source>
        <translation>Du har råd med en del.</translation>
    </message>
    <message>
        <source>Finishing it consumes your dragon. It becomes: {tower}.</source>
        <translation>Bygger du klart slukas din drake. Den blir: {tower}.</translation>
    </message>
    <message>
        <source>That also mends it, for up to {n} gold.</source>
        <translation>Då lagas också byggnaden, för högst {n} guld.</translation>
    </message>
    <message>
        <source>{site}: hold {key} to be healed</source>
        <translation>{site}: håll {key} för att bli helad</translation>
    </message>
    <message>
        <source>{site}: its helpers are healing you</source>
        <translation>{site}: hjälparna helar dig</translation>
    </message>
    <message>
        <source>{site}: hold {key} to regain breath</source>
        <translation>{site}: håll {key} för att hämta andan</translation>
    </message>
    <message>
        <source>Your purse is empty.</source>
        <translation>Din börs är tom.</translation>
    </message>
    <message>
        <source>{site}: hold {key} to mend it for {n} gold</source>
        <translation>{site}: håll {key} för att laga för {n} guld</translation>
    </message>
    <message>
        <source>{site}: you need no healing</source>
        <translation>{site}: du behöver inte helas</translation>
    </message>
    <message>
        <source>{site}: in good repair</source>
        <translation>{site}: i gott skick</translation>
    </message>
    <message>
        <source>{key} trades in your dragon for {n} gold</source>
        <translation>{key} byter in din drake mot {n} guld</translation>
    </message>
    <message>
        <source>{key} trades in your dragon for all its {n} gold</source>
        <translation>{key} byter in din drake mot hela priset, {n} guld</translation>
    </message>
</context>
<context>
    <name>Purse</name>
    <message>
        <source>Action points</source>
        <translation>Handlingskraft</translation>
    </message>
    <message>
        <source>Moving troops and building cost points. Each city earns more.</source>
        <translation>Det kostar kraft att flytta soldater och att bygga. Varje stad ger mer.</translation>
    </message>
    <message>
        <source>How many troops your points can move one square: abroad, and in your own land</source>
        <translation>Hur många soldater din kraft kan flytta en ruta: borta, och i ditt eget land</translation>
    </message>
    <message>
        <source>+{n} a second</source>
        <translation>+{n} per sekund</translation>
    </message>
    <message>
        <source>Moves {far} troops, {near} at home</source>
        <translation>Flyttar {far} man, {near} hemma</translation>
    </message>
    <message>
        <source>A city costs {n}</source>
        <translation>En stad kostar {n}</translation>
    </message>
</context>
<context>
    <name>Quay</name>
    <message>
        <source>Trade</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>Trade from this colony (T)</source>
        <translation>Handla från den här kolonin (T)</translation>
    </message>
    <message>
        <source>Crates bound for this colony</source>
        <translation>Lådor på väg till den här kolonin</translation>
    </message>
</context>
<context>
    <name>QuestScreen</name>
    <message>
        <source>Dragons in the group</source>
        <translation>Drakar i gruppen</translation>
    </message>
    <message>
        <source>The cave is empty</source>
        <translation>Grottan är tom</translation>
    </message>
    <message>
        <source>This dragon is no longer with you. The log tells what became of it.</source>
        <translation>Den här draken är inte längre hos dig. Loggen berättar vad som hände.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>{arrival}. The settler becomes the colony's first workers.</source>
        <translation>{arrival}. Nybyggaren blir kolonins första arbetare.</translation>
    </message>
    <message>
        <source>Found a colony</source>
        <translation>Grunda en koloni</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Grunda</translation>
    </message>
    <message>
        <source>A name, or leave it to the settlers</source>
        <translation>Ett namn, eller låt nybyggarna välja</translation>
    </message>
    <message>
        <source>You were the first to find it. Its name will stand on every map.</source>
        <translation>Du var först med upptäckten. Namnet kommer att stå på alla kartor.</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>Namnge</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Build queue</source>
        <translation>Byggkö</translation>
    </message>
    <message>
        <source>The builders are idle. Pick a building at the left, or click one on the land.</source>
        <translation>Byggarna är lediga. Välj en byggnad till vänster, eller klicka på en på marken.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Kö</translation>
    </message>
    <message>
        <source>Jobs are done and paid for in order, as the turn ends. A new one passes a job that waits, if that delays nothing.</source>
        <translation>Jobben utförs och betalas i ordning när rundan slutar. Ett nytt går före ett som väntar, om inget försenas av det.</translation>
    </message>
    <message>
        <source>Sooner (Shift+Up, or drag)</source>
        <translation>Tidigare (Shift+pil upp, eller dra)</translation>
    </message>
    <message>
        <source>Later (Shift+Down, or drag)</source>
        <translation>Senare (Shift+pil ned, eller dra)</translation>
    </message>
    <message>
        <source>Remove, with the jobs that depend on it (Delete)</source>
        <translation>Ta bort, med de jobb som beror på det (Delete)</translation>
    </message>
    <message>
        <source>Queue: {n} jobs a turn</source>
        <translation>Kö: {n} jobb per runda</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>Every nation’s points</source>
        <translation>Alla nationers poäng</translation>
    </message>
    <message>
        <source>{place}. {name}: {points} points</source>
        <translation>{place}. {name}: {points} poäng</translation>
    </message>
    <message>
        <source>Out in turn {turn}</source>
        <translation>Ute i runda {turn}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>Rack</name>
    <message>
        <source>The egg rack</source>
        <translation>Ägghyllan</translation>
    </message>
    <message>
        <source>No egg is left</source>
        <translation>Inga ägg kvar</translation>
    </message>
    <message>
        <source>One cold egg: click to warm it</source>
        <translation>Ett kallt ägg: klicka för att värma</translation>
    </message>
    <message>
        <source>{n} cold eggs: click to warm one</source>
        <translation>{n} kalla ägg: klicka för att värma ett</translation>
    </message>
    <message>
        <source>One egg waits for a free nest</source>
        <translation>Ett ägg väntar på ledigt rede</translation>
    </message>
    <message>
        <source>{n} eggs wait for a free nest</source>
        <translation>{n} ägg väntar på ledigt rede</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Warnings (Ctrl+W)</source>
        <translation>Varningar (Ctrl+W)</translation>
    </message>
    <message>
        <source>Table of cities (Ctrl+T)</source>
        <translation>Tabell över städer (Ctrl+T)</translation>
    </message>
    <message>
        <source>Table of dragons (Ctrl+D)</source>
        <translation>Tabell över drakar (Ctrl+D)</translation>
    </message>
    <message>
        <source>Next idle dragon (Ctrl+I)</source>
        <translation>Nästa lediga drake (Ctrl+I)</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Ångra (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Redo (Ctrl+Shift+Z)</source>
        <translation>Gör om (Ctrl+Shift+Z)</translation>
    </message>
    <message>
        <source>How to play (Ctrl+B)</source>
        <translation>Så spelar du (Ctrl+B)</translation>
    </message>
    <message>
        <source>Next colony with an empty queue (Ctrl+T)</source>
        <translation>Nästa koloni med tom kö (Ctrl+T)</translation>
    </message>
    <message>
        <source>Next idle unit (N or Ctrl+I)</source>
        <translation>Nästa lediga enhet (N eller Ctrl+I)</translation>
    </message>
    <message>
        <source>No unit is idle.</source>
        <translation>Ingen enhet är ledig.</translation>
    </message>
    <message>
        <source>No colony has an empty queue.</source>
        <translation>Ingen koloni har tom kö.</translation>
    </message>
</context>
<context>
    <name>RanksCard</name>
    <message>
        <source>Ranks</source>
        <translation>Ställning</translation>
    </message>
    <message>
        <source>Flagships</source>
        <translation>Flaggskepp</translation>
    </message>
    <message>
        <source>Destruction</source>
        <translation>Fallna</translation>
    </message>
    <message>
        <source>No flagship has fallen.</source>
        <translation>Inget flaggskepp har fallit.</translation>
    </message>
    <message>
        <source>Your spoils</source>
        <translation>Ditt byte</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Inget än.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Close this card (Esc)</source>
        <translation>Stäng kortet (Esc)</translation>
    </message>
    <message>
        <source>fell in {date}</source>
        <translation>föll i {date}</translation>
    </message>
    <message>
        <source>still in</source>
        <translation>kvar</translation>
    </message>
    <message>
        <source>The ranks have just changed.</source>
        <translation>Ställningen har just ändrats.</translation>
    </message>
    <message>
        <source>Nothing has changed since the last report.</source>
        <translation>Inget har ändrats sedan förra rapporten.</translation>
    </message>
    <message>
        <source>Owner unknown</source>
        <translation>Okänd ägare</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ditt</translation>
    </message>
</context>
<context>
    <name>RealmScreen</name>
    <message>
        <source>The Ledger</source>
        <translation>Räkenskaper</translation>
    </message>
    <message>
        <source>Your Cities</source>
        <translation>Dina städer</translation>
    </message>
    <message>
        <source>The Talisman</source>
        <translation>Talismanen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Så spelar du</translation>
    </message>
    <message>
        <source>The game in brief</source>
        <translation>Spelet i korthet</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ställning</translation>
    </message>
    <message>
        <source>Ranks, flagships and falls (Ctrl+K)</source>
        <translation>Ställning, flaggskepp och fall (Ctrl+K)</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivaler</translation>
    </message>
</context>
<context>
    <name>RealmTopics</name>
    <message>
        <source>Cities pay for everything. Income grows with population, tax and tech, and falls with uprising.

Click one of yours to set its tax and investments. Lose your home city, and you are out.</source>
        <translation>Städerna betalar allt. Inkomsten ökar med folkmängd, skatt och teknik och minskar med oro.

Klicka på en av dina för att bestämma skatt och investeringar. Förlorar du din hemstad är du ute.</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Skatt</translation>
    </message>
    <message>
        <source>Above {calm}% uprising grows, and below it falls. Under {growth}% the population grows, up to {most}.</source>
        <translation>Över {calm}% ökar oron, och därunder minskar den. Under {growth}% växer folkmängden, upp till {most}.</translation>
    </message>
    <message>
        <source>Uprising</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>The chance each month that the city rebels and goes free. It never does while your dragon is there, and a home gives a month's warning.</source>
        <translation>Risken varje månad att staden gör uppror och blir fri. Det händer aldrig medan din drake är där, och en hemstad varnar en månad i förväg.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Försvar</translation>
    </message>
    <message>
        <source>{gold} gold a point, up to {most}. Every {people} people keep up a point by themselves.</source>
        <translation>{gold} guld per poäng, upp till {most}. Varje grupp om {people} invånare håller själv en poäng vid makt.</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Teknik</translation>
    </message>
    <message>
        <source>{gold} gold a point. It raises income, defence and mana recovery.</source>
        <translation>{gold} guld per poäng. Ökar inkomsten, försvaret och återhämtningen av mana.</translation>
    </message>
    <message>
        <source>Conquest</source>
        <translation>Erövring</translation>
    </message>
    <message>
        <source>A taken city loses {loss}% of its people, and starts at an uprising of {uprising}.</source>
        <translation>En intagen stad mister {loss}% av sitt folk och börjar med {uprising} i oro.</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städer</translation>
    </message>
    <message>
        <source>You begin with {gold} gold. Taxes come in each month, and food, heat, investment and research go out. The Realm screen has the ledger and the forecast.</source>
        <translation>Du börjar med {gold} guld. Varje månad kommer skatter in, medan mat, värme, investeringar och forskning kostar. Under Rike finns räkenskaperna och prognosen.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Mat</translation>
    </message>
    <message>
        <source>A dragon at home eats {n} times as much.</source>
        <translation>En drake som är hemma äter {n} gånger så mycket.</translation>
    </message>
    <message>
        <source>An empty treasury</source>
        <translation>Tom skattkammare</translation>
    </message>
    <message>
        <source>If the bills cannot be paid, every egg in a nest is lost. Food is paid first, and the rest is cut back.</source>
        <translation>Om räkningarna inte kan betalas går alla ägg i redena förlorade. Maten betalas först, och resten skärs ned.</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>An unfed dragon gains {weariness} weariness a month, and deserts after {n} months.</source>
        <translation>En drake utan mat får {weariness} trötthet i månaden och rymmer efter {n} månader.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Pengar</translation>
    </message>
    <message>
        <source>You begin with {eggs} eggs, and have four nests. More heat is faster, but dearer, and hatches a weaker dragon.

Visitors sell more eggs for {low} to {high} gold. An offer stands for {months} months.</source>
        <translation>Du börjar med {eggs} ägg och har fyra reden. Mer värme går fortare, men kostar mer och ger en svagare drake.

Besökare säljer fler ägg för {low} till {high} guld. Ett erbjudande gäller i {months} månader.</translation>
    </message>
    <message>
        <source>Eggs</source>
        <translation>Ägg</translation>
    </message>
    <message>
        <source>{gold} gold a month · {months} months · quality {quality}%</source>
        <translation>{gold} guld i månaden · {months} månader · kvalitet {quality}%</translation>
    </message>
    <message>
        <source>Heat {n}</source>
        <translation>Värme {n}</translation>
    </message>
</context>
<context>
    <name>Rebinding</name>
    <message>
        <source>Change keys</source>
        <translation>Byt tangenter</translation>
    </message>
    <message>
        <source>Standard keys</source>
        <translation>Standardtangenter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Press a key, or a mouse button over this box. Backspace clears it, and Esc keeps it.</source>
        <translation>Tryck på en tangent, eller en musknapp över rutan. Backsteg tömmer den och Esc behåller den.</translation>
    </message>
    <message>
        <source>The window needs that key. Press another.</source>
        <translation>Fönstret behöver den tangenten. Tryck på en annan.</translation>
    </message>
    <message>
        <source>{key} was taken from “{action}”, which is now {keys}.</source>
        <translation>{key} togs från ”{action}”, som nu har {keys}.</translation>
    </message>
    <message>
        <source>{key} was taken from “{action}”, which now has no key.</source>
        <translation>{key} togs från ”{action}”, som nu saknar tangent.</translation>
    </message>
    <message>
        <source>Choose a box to change its key. Each action can have two.</source>
        <translation>Välj en ruta för att byta tangent. Varje handling kan ha två.</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>ingen tangent</translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message>
        <source>No computer called {host} was found. Check the spelling.</source>
        <translation>Ingen dator med namnet {host} hittades. Kontrollera stavningen.</translation>
    </message>
    <message>
        <source>No server is running at {host}, port {port}. Check the address on the host's screen.</source>
        <translation>Ingen server körs på {host}, port {port}. Kontrollera adressen på värdens skärm.</translation>
    </message>
    <message>
        <source>The network cannot reach {host}: {detail}</source>
        <translation>Nätverket når inte {host}: {detail}</translation>
    </message>
    <message>
        <source>No answer came from {host}, port {port}. Check the address, and the host's firewall.</source>
        <translation>Inget svar kom från {host}, port {port}. Kontrollera adressen och värdens brandvägg.</translation>
    </message>
    <message>
        <source>No secure connection could be made to {host}: {detail}</source>
        <translation>Det gick inte att ansluta säkert till {host}: {detail}</translation>
    </message>
    <message>
        <source>The server at {host} is not the one that was expected, so nothing was sent to it.</source>
        <translation>Servern på {host} är inte den väntade, så ingenting skickades till den.</translation>
    </message>
    <message>
        <source>The server at {host} turned this program away. {detail}</source>
        <translation>Servern på {host} avvisade det här programmet. {detail}</translation>
    </message>
    <message>
        <source>The server at {host} sent something that cannot be read. {detail}</source>
        <translation>Servern på {host} skickade något som inte går att läsa. {detail}</translation>
    </message>
    <message>
        <source>The server at {host} closed the connection, or was stopped.</source>
        <translation>Servern på {host} stängde anslutningen eller stoppades.</translation>
    </message>
    <message>
        <source>The server has saved every game and stopped.</source>
        <translation>Servern har sparat alla spel och stannat.</translation>
    </message>
    <message>
        <source>The server ended the connection. {detail}</source>
        <translation>Servern avslutade anslutningen. {detail}</translation>
    </message>
    <message>
        <source>Either the server sent something that makes no sense, or this program has a fault.
{detail}</source>
        <translation>Antingen skickade servern något obegripligt, eller så är det fel på det här programmet.
{detail}</translation>
    </message>
    <message>
        <source>You are banned from this server.</source>
        <translation>Du är avstängd från den här servern.</translation>
    </message>
    <message>
        <source>You logged in from another window or computer.</source>
        <translation>Du loggade in från ett annat fönster eller en annan dator.</translation>
    </message>
    <message>
        <source>The server's operator has disconnected you.</source>
        <translation>Serverns operatör har kopplat från dig.</translation>
    </message>
    <message>
        <source>There is no account called “{name}” here.</source>
        <translation>Här finns inget konto som heter ”{name}”.</translation>
    </message>
    <message>
        <source>The name “{name}” is taken. If it is yours, press Log in.</source>
        <translation>Namnet ”{name}” är upptaget. Om det är ditt, tryck på Logga in.</translation>
    </message>
    <message>
        <source>Wrong password for “{name}”.</source>
        <translation>Fel lösenord för ”{name}”.</translation>
    </message>
    <message>
        <source>A password needs from 1 to {longest} characters.</source>
        <translation>Ett lösenord ska ha 1 till {longest} tecken.</translation>
    </message>
    <message>
        <source>This server no longer remembers you. Log in again.</source>
        <translation>Servern minns dig inte längre. Logga in igen.</translation>
    </message>
    <message>
        <source>That is not the server's password. Ask the host.</source>
        <translation>Det är inte serverns lösenord. Fråga värden.</translation>
    </message>
    <message>
        <source>This server takes no new players. Ask the host.</source>
        <translation>Servern tar inte emot nya spelare. Fråga värden.</translation>
    </message>
    <message>
        <source>That game is no longer there.</source>
        <translation>Det spelet finns inte längre.</translation>
    </message>
    <message>
        <source>That is not the game's password. Ask its host.</source>
        <translation>Det är inte spelets lösenord. Fråga värden.</translation>
    </message>
    <message>
        <source>That game has no open seat.</source>
        <translation>Det spelet har ingen ledig plats.</translation>
    </message>
    <message>
        <source>Only the game's host can do that.</source>
        <translation>Bara spelets värd kan göra det.</translation>
    </message>
    <message>
        <source>No seat of that game waits for this code.</source>
        <translation>Ingen plats i det spelet väntar på den här koden.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Wait ten seconds, and try again.</source>
        <translation>För många felaktiga försök. Vänta tio sekunder och försök igen.</translation>
    </message>
    <message>
        <source>Too many new accounts have come from your address. Try again in a minute.</source>
        <translation>För många nya konton har kommit från din adress. Försök igen om en minut.</translation>
    </message>
    <message>
        <source>This server has no room for more accounts.</source>
        <translation>Servern har inte plats för fler konton.</translation>
    </message>
    <message>
        <source>The server has too many connections. Try again soon.</source>
        <translation>Servern har för många anslutningar. Försök igen om en stund.</translation>
    </message>
    <message>
        <source>Nobody logged in for ten minutes. Connect again.</source>
        <translation>Ingen loggade in på tio minuter. Anslut igen.</translation>
    </message>
    <message>
        <source>You are in too many games at once. Leave one first.</source>
        <translation>Du är med i för många spel samtidigt. Lämna ett först.</translation>
    </message>
    <message>
        <source>You are the host of too many games. Delete one first.</source>
        <translation>Du är värd för alltför många spel. Ta bort ett först.</translation>
    </message>
    <message>
        <source>This server has no room for more games. Delete one first.</source>
        <translation>Servern har inte plats för fler spel. Ta bort ett först.</translation>
    </message>
    <message>
        <source>This server speaks protocol {0}, but the client speaks protocol {1}. Use one version.</source>
        <translation>Servern talar protokoll {0}, men klienten protokoll {1}. Använd samma version.</translation>
    </message>
    <message>
        <source>The game “{0}” has not begun.</source>
        <translation>Spelet ”{0}” har inte börjat.</translation>
    </message>
    <message>
        <source>The game “{0}” has already begun.</source>
        <translation>Spelet ”{0}” har redan börjat.</translation>
    </message>
    <message>
        <source>The game “{0}” is over.</source>
        <translation>Spelet ”{0}” är slut.</translation>
    </message>
    <message>
        <source>The game “{0}” is paused. Resume it first.</source>
        <translation>Spelet ”{0}” är pausat. Tryck på Fortsätt först.</translation>
    </message>
    <message>
        <source>Revision {0} of this plan is older than the stored revision {1}.</source>
        <translation>Version {0} av planen är äldre än den sparade versionen {1}.</translation>
    </message>
    <message>
        <source>This is turn {0}, not turn {1}.</source>
        <translation>Det är runda {0}, inte runda {1}.</translation>
    </message>
    <message>
        <source>The game is paused, and the battle with it.</source>
        <translation>Spelet är pausat, och striden med det.</translation>
    </message>
    <message>
        <source>A game cannot be deleted while another player is in it.</source>
        <translation>Ett spel kan inte tas bort medan en annan spelare är i det.</translation>
    </message>
    <message>
        <source>A private line needs the seat of a player to read it.</source>
        <translation>Ett privat meddelande måste gå till en plats med en spelare.</translation>
    </message>
    <message>
        <source>A line of chat must have {0} to {1} characters, not {2}.</source>
        <translation>En chattrad ska ha {0} till {1} tecken, inte {2}.</translation>
    </message>
    <message>
        <source>That seat is held by “{0}”.</source>
        <translation>”{0}” har den platsen.</translation>
    </message>
    <message>
        <source>That seat is not held by another player.</source>
        <translation>Ingen annan spelare har den platsen.</translation>
    </message>
    <message>
        <source>“{0}” has that colour.</source>
        <translation>”{0}” har den färgen.</translation>
    </message>
    <message>
        <source>“{0}” has that emblem.</source>
        <translation>”{0}” har det emblemet.</translation>
    </message>
    <message>
        <source>Another seat is already called “{0}”.</source>
        <translation>En annan plats heter redan ”{0}”.</translation>
    </message>
    <message>
        <source>{0} players are seated, so {1} seats are too few.</source>
        <translation>{0} spelare har tagit plats, så {1} platser är för få.</translation>
    </message>
    <message>
        <source>Every seat is on the same team, so there is nobody to play against.</source>
        <translation>Alla platser är i samma lag, så det finns ingen att spela mot.</translation>
    </message>
    <message>
        <source>“{0}” has nobody. Move a player or a bot to that team.</source>
        <translation>”{0}” är tomt. Flytta en spelare eller bot till det laget.</translation>
    </message>
    <message>
        <source>“{0}” has {1} seats, and a team takes {2} at most.</source>
        <translation>”{0}” har {1} platser, och ett lag får ha högst {2}.</translation>
    </message>
    <message>
        <source>This game does not allow several players at one computer.</source>
        <translation>Spelet tillåter inte flera spelare vid samma dator.</translation>
    </message>
    <message>
        <source>First remove those who share a computer: “{0}”.</source>
        <translation>Ta först bort dem som delar dator: ”{0}”.</translation>
    </message>
    <message>
        <source>“{0}” is off while a seat is played by file.</source>
        <translation>”{0}” är av så länge en plats spelas via fil.</translation>
    </message>
    <message>
        <source>The host removed you from the game “{0}”. You may return in {1} s.</source>
        <translation>Värden tog bort dig från spelet ”{0}”. Du kan komma tillbaka om {1} s.</translation>
    </message>
    <message>
        <source>You have no seat in the game “{0}”.</source>
        <translation>Du har ingen plats i spelet ”{0}”.</translation>
    </message>
    <message>
        <source>You already have a seat in the game “{0}”.</source>
        <translation>Du har redan en plats i spelet ”{0}”.</translation>
    </message>
    <message>
        <source>You have a seat in this game, so you cannot be its spectator.</source>
        <translation>Du har en plats i spelet och kan inte vara åskådare.</translation>
    </message>
    <message>
        <source>“{0}” is not a spectator of this game.</source>
        <translation>”{0}” är inte åskådare i det här spelet.</translation>
    </message>
    <message>
        <source>“{0}” is here, and keeps the seat.</source>
        <translation>”{0}” är här och behåller platsen.</translation>
    </message>
    <message>
        <source>Seat {0} is not held by a bot that is still in the game.</source>
        <translation>Plats {0} har ingen bot som är kvar i spelet.</translation>
    </message>
    <message>
        <source>Seat {0} is not that of a player who is still in the game.</source>
        <translation>Plats {0} har ingen spelare som är kvar i spelet.</translation>
    </message>
    <message>
        <source>A seat can be taken over only while the game is under way.</source>
        <translation>En plats kan bara tas över medan spelet pågår.</translation>
    </message>
    <message>
        <source>This game does not allow taking over a bot's seat.</source>
        <translation>I det här spelet får ingen ta över en bots plats.</translation>
    </message>
    <message>
        <source>Only a player who is out may take over a bot's seat.</source>
        <translation>Bara en utslagen spelare får ta över en bots plats.</translation>
    </message>
    <message>
        <source>You have already taken over a seat in this game.</source>
        <translation>Du har redan tagit över en plats i det här spelet.</translation>
    </message>
    <message>
        <source>The server failed on this request; see its log.</source>
        <translation>Servern klarade inte begäran. Se dess logg.</translation>
    </message>
    <message>
        <source>The server could not use its store: “{0}”.</source>
        <translation>Servern kunde inte använda sin databas: ”{0}”.</translation>
    </message>
    <message>
        <source>Turn {0} could not be stored: “{1}”. Nothing is lost.</source>
        <translation>Runda {0} kunde inte sparas: ”{1}”. Inget har gått förlorat.</translation>
    </message>
    <message>
        <source>The latest moves could not be stored: “{0}”. Nothing is lost.</source>
        <translation>De senaste dragen kunde inte sparas: ”{0}”. Inget har gått förlorat.</translation>
    </message>
    <message>
        <source>Turn {0} could not be resolved (see the server's log). Nothing is lost.</source>
        <translation>Runda {0} kunde inte avgöras (se serverns logg). Inget har gått förlorat.</translation>
    </message>
    <message>
        <source>The latest moves could not be resolved (see the server's log). Nothing is lost.</source>
        <translation>De senaste dragen kunde inte avgöras (se serverns logg). Inget har gått förlorat.</translation>
    </message>
    <message>
        <source>Turn {0} of the game “{1}” is damaged.</source>
        <translation>Runda {0} i spelet ”{1}” är skadad.</translation>
    </message>
    <message>
        <source>The saved game “{0}” is damaged in all its last turns. It has been left as it is.</source>
        <translation>Alla de sista rundorna i det sparade spelet ”{0}” är skadade. Det har lämnats orört.</translation>
    </message>
    <message>
        <source>The saved game “{0}” cannot be read; see the server's log.</source>
        <translation>Det sparade spelet ”{0}” går inte att läsa. Se serverns logg.</translation>
    </message>
    <message>
        <source>The game “{0}” was saved by an older version of the server. It has been left as it is.</source>
        <translation>Spelet ”{0}” sparades av en äldre version av servern. Det har lämnats orört.</translation>
    </message>
    <message>
        <source>The game “{0}” was saved by a newer version of the server. It has been left as it is.</source>
        <translation>Spelet ”{0}” sparades av en nyare version av servern. Det har lämnats orört.</translation>
    </message>
    <message>
        <source>a game for one needs a last turn or a winning score</source>
        <translation>ett spel för en kräver en sista runda eller vinstpoäng</translation>
    </message>
    <message>
        <source>a nation with the Gambler needs a game with both a last turn and a winning score</source>
        <translation>en nation med Vågspelare kräver både en sista runda och vinstpoäng</translation>
    </message>
    <message>
        <source>the sides in map code “{0}” must be from {1} to {2}</source>
        <translation>sidorna i kartkoden ”{0}” ska vara från {1} till {2}</translation>
    </message>
    <message>
        <source>map code “{0}” needs a land seed, and at most {1} seeds of each kind</source>
        <translation>kartkoden ”{0}” ska ha en landkärna och högst {1} kärnor av varje slag</translation>
    </message>
    <message>
        <source>a player's flagship may be of level {0} at most</source>
        <translation>en spelares flaggskepp får ha högst nivå {0}</translation>
    </message>
    <message>
        <source>with a wait of {0} seconds, the minute limit of {1} comes before any dragon</source>
        <translation>med {0} sekunders väntan nås minutgränsen {1} innan någon drake kommer</translation>
    </message>
    <message>
        <source>that map code is for {0}x{1} areas, and a map has {2}x{3} to {4}x{5}</source>
        <translation>den kartkoden gäller {0}x{1} områden, och en karta har {2}x{3} till {4}x{5}</translation>
    </message>
    <message>
        <source>a map of {0}x{1} is too small for {2} players: they need at least {3} areas</source>
        <translation>en karta på {0}x{1} är för liten för {2} spelare: de behöver minst {3} områden</translation>
    </message>
    <message>
        <source>a board of {0}x{1} is too small for {2} players, who need {3}x{4}</source>
        <translation>ett bräde på {0}x{1} är för litet för {2} spelare, som behöver {3}x{4}</translation>
    </message>
    <message>
        <source>“{0}” is not a map code; one looks like “{1}”</source>
        <translation>”{0}” är ingen kartkod; en sådan ser ut som ”{1}”</translation>
    </message>
    <message>
        <source>a name cannot hold the unprintable character “{0}”</source>
        <translation>ett namn får inte innehålla det osynliga tecknet ”{0}”</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>ett namn får inte vara tomt</translation>
    </message>
    <message>
        <source>a name can have at most {0} characters, not {1}</source>
        <translation>ett namn får ha högst {0} tecken, inte {1}</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>As things stand, {points} a turn.</source>
        <translation>Som det är nu: {points} per runda.</translation>
    </message>
    <message>
        <source>Rivals think that you have {points}.</source>
        <translation>Rivalerna tror att du har {points}.</translation>
    </message>
    <message>
        <source>Reach {score} by turn {turn}, or the bank counts against you.</source>
        <translation>Nå {score} senast runda {turn}, annars räknas potten emot dig.</translation>
    </message>
    <message>
        <source>Those for independence go if the rising is put down.</source>
        <translation>Poängen för självständighet försvinner om upproret slås ned.</translation>
    </message>
    <message>
        <source>You have no colony to earn them.</source>
        <translation>Du har ingen koloni som kan ge dem.</translation>
    </message>
    <message>
        <source>You now earn {points} a turn, before your bonus.</source>
        <translation>Du får nu {points} per runda, före din bonus.</translation>
    </message>
    <message>
        <source>You now earn {points} a turn.</source>
        <translation>Du får nu {points} per runda.</translation>
    </message>
    <message>
        <source>You were first to one landmark.</source>
        <translation>Du var först till ett landmärke.</translation>
    </message>
    <message>
        <source>You were first to {n} landmarks.</source>
        <translation>Du var först till {n} landmärken.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Show {n} more like this</source>
        <translation>Visa {n} liknande till</translation>
    </message>
</context>
<context>
    <name>ReportButton</name>
    <message>
        <source>The report has one more line (Ctrl+R)</source>
        <translation>Rapporten har en rad till (Ctrl+R)</translation>
    </message>
    <message>
        <source>The report has {n} more lines (Ctrl+R)</source>
        <translation>Rapporten har {n} rader till (Ctrl+R)</translation>
    </message>
    <message>
        <source>The report (Ctrl+R)</source>
        <translation>Rapporten (Ctrl+R)</translation>
    </message>
</context>
<context>
    <name>ResearchScreen</name>
    <message>
        <source>Change the monthly budget.</source>
        <translation>Ändra månadsbudgeten.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Guld</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>Monthly budget</source>
        <translation>Månadsbudget</translation>
    </message>
    <message>
        <source>On the bench</source>
        <translation>På bänken</translation>
    </message>
    <message>
        <source>Spells chosen</source>
        <translation>Antal valda</translation>
    </message>
    <message>
        <source>Energy for each</source>
        <translation>Energi till var</translation>
    </message>
    <message>
        <source>The treasury cannot pay this month's bills. Any warm eggs will be lost.</source>
        <translation>Skattkammaren klarar inte månadens räkningar. Alla varma ägg går förlorade.</translation>
    </message>
    <message>
        <source>A gold is one energy. After all bills the treasury changes by {gold} a month.</source>
        <translation>Ett guld ger en energi. Kvar efter alla räkningar: {gold} i månaden.</translation>
    </message>
    <message>
        <source>Only {pool} mana is left to spend this month. You recover {recovery} a month.</source>
        <translation>Bara {pool} mana finns kvar denna månad. Du återfår {recovery} i månaden.</translation>
    </message>
    <message>
        <source>A mana is {energy} energy. You have {pool}, and recover {recovery} a month.</source>
        <translation>En mana ger {energy} energi. Du har {pool} och återfår {recovery} i månaden.</translation>
    </message>
    <message>
        <source>Your budget is being spent on nothing.</source>
        <translation>Din budget går till ingenting.</translation>
    </message>
    <message>
        <source>It is paid every month, even with no spell chosen. Choose one, or stop it.</source>
        <translation>Den betalas varje månad, även utan vald besvärjelse. Välj en, eller sluta betala.</translation>
    </message>
    <message>
        <source>Stop spending</source>
        <translation>Sluta betala</translation>
    </message>
    <message>
        <source>Nothing will be learnt without a budget.</source>
        <translation>Utan budget lär du dig ingenting.</translation>
    </message>
    <message>
        <source>Your chosen spell needs gold or mana every month.</source>
        <translation>Din valda besvärjelse kräver guld eller mana varje månad.</translation>
    </message>
    <message>
        <source>Your {n} chosen spells need gold or mana every month.</source>
        <translation>Dina {n} valda besvärjelser kräver guld eller mana varje månad.</translation>
    </message>
    <message>
        <source>Spend {gold} gold a month</source>
        <translation>Lägg {gold} guld i månaden</translation>
    </message>
    <message>
        <source>You know {spell} already. Cast it from the Spells screen.</source>
        <translation>Du kan redan {spell}. Kasta den under Magi.</translation>
    </message>
</context>
<context>
    <name>RivalRoll</name>
    <message>
        <source>Rivals</source>
        <translation>Rivaler</translation>
    </message>
    <message>
        <source>out since month {month}</source>
        <translation>ute sedan månad {month}</translation>
    </message>
    <message>
        <source>holds one part</source>
        <translation>har en del</translation>
    </message>
    <message>
        <source>holds {n} parts</source>
        <translation>har {n} delar</translation>
    </message>
    <message>
        <source>no city known</source>
        <translation>ingen känd stad</translation>
    </message>
    <message>
        <source>one city known</source>
        <translation>en känd stad</translation>
    </message>
    <message>
        <source>{n} cities known</source>
        <translation>{n} kända städer</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>host</source>
        <translation>värd</translation>
    </message>
</context>
<context>
    <name>Route</name>
    <message>
        <source>Fly home</source>
        <translation>Flyg hem</translation>
    </message>
    <message>
        <source>Make home the goal. Dragons heal and rest fastest there.</source>
        <translation>Gör hemmet till mål. Där läker och vilar drakar fortast.</translation>
    </message>
    <message>
        <source>Now: {place}, one area from its goal</source>
        <translation>Nu: {place}, en ruta från målet</translation>
    </message>
    <message>
        <source>Now: {place}, {n} areas from its goal</source>
        <translation>Nu: {place}, {n} rutor från målet</translation>
    </message>
    <message>
        <source>Now: {place}</source>
        <translation>Nu: {place}</translation>
    </message>
    <message>
        <source>A flagship that ends a month beyond the chain is pulled back to it, and loses its goal.</source>
        <translation>Ett flaggskepp som slutar månaden bortom kedjan dras tillbaka dit och mister sitt mål.</translation>
    </message>
    <message>
        <source>Once it is healed and rested at home, it goes back to: {task}.</source>
        <translation>När den har läkt och vilat hemma återgår den till: {task}.</translation>
    </message>
    <message>
        <source>It flies to where its quarry was last seen. If the trail is lost, it stands guard.</source>
        <translation>Den flyger dit bytet senast sågs. Tappar den spåret står den vakt.</translation>
    </message>
    <message>
        <source>It picks unexplored land for itself, so the way shown may change.</source>
        <translation>Den väljer själv outforskat land, så vägen som visas kan ändras.</translation>
    </message>
    <message>
        <source>Shift+right-click the map, or press Shift+Space there, to add to its round.</source>
        <translation>Shift+högerklicka på kartan, eller tryck Shift+Space där, för att utöka ronden.</translation>
    </message>
    <message>
        <source>No home can be assaulted in the first {months} months.</source>
        <translation>Inget hem kan stormas de första {months} månaderna.</translation>
    </message>
    <message>
        <source>Each round it would deal about {dealt} to a defence of {defence} and take about {taken}, or more if dragons guard the city.</source>
        <translation>Varje stridsrunda skulle den göra runt {dealt} i skada på ett försvar på {defence} och ta runt {taken}, mer om drakar vaktar staden.</translation>
    </message>
    <message>
        <source>That land is unexplored, so the way may take longer.</source>
        <translation>Landet där är outforskat, så färden kan ta längre tid.</translation>
    </message>
    <message>
        <source>No hidden part is awake now, and a sleeping part cannot be found or sensed.</source>
        <translation>Ingen gömd del är vaken nu, och en sovande del kan varken hittas eller anas.</translation>
    </message>
    <message>
        <source>If a part lies there, each search finds it {chance}% of the time. It always gives a true clue.</source>
        <translation>Ligger en del där har varje sökning {chance}% chans att hitta den. Sökningen ger alltid en sann ledtråd.</translation>
    </message>
    <message>
        <source>Each month there it heals {health}% and sheds {rest} weariness, but frost adds {frost}.</source>
        <translation>Varje månad där läker den {health}% och blir av med {rest} trötthet, men frosten ger {frost}.</translation>
    </message>
    <message>
        <source>Each month there it heals {health}% and sheds {rest} weariness.</source>
        <translation>Varje månad där läker den {health}% och blir av med {rest} trötthet.</translation>
    </message>
</context>
<context>
    <name>RouteChart</name>
    <message>
        <source>Map of the route</source>
        <translation>Karta över rutten</translation>
    </message>
</context>
<context>
    <name>ScenarioCard</name>
    <message>
        <source>Play with this scenario. Scenarios can be combined.</source>
        <translation>Spela med det här scenariot. Scenarier kan kombineras.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Välj…</translation>
    </message>
    <message>
        <source>No other player is told your choice, not even the host.</source>
        <translation>Ingen annan får veta ditt val, inte ens värden.</translation>
    </message>
    <message>
        <source>Yours, in secret</source>
        <translation>Ditt eget, i hemlighet</translation>
    </message>
    <message>
        <source>Choose your own in secret, or you get what is set below.</source>
        <translation>Välj ditt eget i hemlighet, annars får du det som står nedan.</translation>
    </message>
    <message>
        <source>Set each seat by the button beside its name, or it gets what is set below.</source>
        <translation>Välj för varje plats med knappen vid namnet, annars får den det som står nedan.</translation>
    </message>
</context>
<context>
    <name>ScenarioTopics</name>
    <message>
        <source>If it dies, deserts or changes hands, you are out. Guard it with dragons, not walls.</source>
        <translation>Om det dör, rymmer eller byter ägare är du ute. Vakta det med drakar, inte murar.</translation>
    </message>
    <message>
        <source>{breed}: strength {strength}, armour {armour}, speed {speed}. Eats {food} gold at home.</source>
        <translation>{breed}: styrka {strength}, pansar {armour}, fart {speed}. Äter för {food} guld hemma.</translation>
    </message>
    <message>
        <source>{dragon} is your flagship</source>
        <translation>{dragon} är ditt flaggskepp</translation>
    </message>
    <message>
        <source>Each player has an elder dragon as flagship, and is out if it dies or changes hands.

On the map it wears golden rays and a pennant, as does any rival’s that is named to you.</source>
        <translation>Varje spelare har en uråldrig drake som flaggskepp, och är ute om den dör eller byter ägare.

På kartan bär den gyllene strålar och en vimpel, liksom de rivalers flaggskepp som du vet namnet på.</translation>
    </message>
    <message>
        <source>Victors</source>
        <translation>Segrare</translation>
    </message>
    <message>
        <source>A gift makes no victor. Two who beat each other in one month inherit nothing.</source>
        <translation>En gåva ger ingen segrare. Två som besegrar varandra samma månad ärver inget.</translation>
    </message>
    <message>
        <source>What is left</source>
        <translation>Det som blir kvar</translation>
    </message>
    <message>
        <source>Cities that are not inherited lie free and in ruins. A Talisman part is never lost.</source>
        <translation>Städer som inte ärvs blir fria och ligger i ruiner. En del av Talismanen går aldrig förlorad.</translation>
    </message>
    <message>
        <source>Each nation has a ship as flagship, and is out if it is sunk. Only a ship can sink it, and only in war.</source>
        <translation>Varje nation har ett flaggskepp till havs, och är ute om det sänks. Bara ett skepp kan sänka det, och bara i krig.</translation>
    </message>
    <message>
        <source>On the map it wears golden rays and a pennant, as does any rival’s that is named to you.</source>
        <translation>På kartan bär det gyllene strålar och en vimpel, liksom de rivalers flaggskepp som du vet namnet på.</translation>
    </message>
    <message>
        <source>one square</source>
        <translation>en ruta</translation>
    </message>
    <message>
        <source>{n} squares</source>
        <translation>{n} rutor</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hem</translation>
    </message>
    <message>
        <source>Where it began, until you have a colony. Then it is the sea nearest to your first colony, and the leash moves there at once.</source>
        <translation>Där det började, tills du har en koloni. Sedan är det havet närmast din första koloni, och kopplet flyttas dit genast.</translation>
    </message>
    <message>
        <source>Whoever sinks it, or takes the last colony of a nation that then goes out. Two who beat each other in one turn inherit nothing.</source>
        <translation>Den som sänker det, eller tar den sista kolonin från en nation som då åker ut. Två som besegrar varandra samma runda ärver inget.</translation>
    </message>
    <message>
        <source>Ranks (Ctrl+K)</source>
        <translation>Ställning (Ctrl+K)</translation>
    </message>
    <message>
        <source>Flagship</source>
        <translation>Flaggskepp</translation>
    </message>
    <message>
        <source>{ship} is your flagship</source>
        <translation>{ship} är ditt flaggskepp</translation>
    </message>
    <message>
        <source>A ship of level {level}. If it is sunk, you are out. Guard it with other ships on its square. Its home moves to the coast by your first colony.</source>
        <translation>Ett skepp på nivå {level}. Om det sänks är du ute. Skydda det med andra skepp på samma ruta. Dess hem flyttas till kusten vid din första koloni.</translation>
    </message>
    <message>
        <source>Frost closes in from the map’s edges. The game’s last month is {date}, month {month}.

Snow lies where the frost has come, and a dashed line shows where it comes next. Point at any area to see when it freezes.</source>
        <translation>Frosten kryper in från kartans kanter. Spelets sista månad är {date}, månad {month}.

Snö ligger där frosten har kommit, och en streckad linje visar vart den når härnäst. Peka på en ruta för att se när den fryser.</translation>
    </message>
    <message>
        <source>The schedule</source>
        <translation>Vinterns gång</translation>
    </message>
    <message>
        <source>The edge freezes in {first}, and the middle of the map in {last}.</source>
        <translation>Kanten fryser i {first} och kartans mitt i {last}.</translation>
    </message>
    <message>
        <source>Cities starve</source>
        <translation>Städer svälter</translation>
    </message>
    <message>
        <source>A frozen city loses {n}% of its people and its defence each month.</source>
        <translation>En frusen stad mister {n}% av sitt folk och sitt försvar varje månad.</translation>
    </message>
    <message>
        <source>Dragons tire</source>
        <translation>Drakar blir trötta</translation>
    </message>
    <message>
        <source>A dragon that ends a month in the frost gains {n} weariness.</source>
        <translation>En drake som slutar månaden i frosten får {n} trötthet.</translation>
    </message>
    <message>
        <source>Hearths</source>
        <translation>Härdar</translation>
    </message>
    <message>
        <source>Your home shelters what is yours within {n} areas of it, until {date}.</source>
        <translation>Din hemstad skyddar allt ditt inom {n} rutor, fram till {date}.</translation>
    </message>
    <message>
        <source>Long Winter</source>
        <translation>Lång vinter</translation>
    </message>
</context>
<context>
    <name>ScoreScreen</name>
    <message>
        <source>Your points</source>
        <translation>Dina poäng</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Kapplöpningen</translation>
    </message>
    <message>
        <source>Points, line by line</source>
        <translation>Poäng, rad för rad</translation>
    </message>
    <message>
        <source>Turn {turn} of {last}</source>
        <translation>Runda {turn} av {last}</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Runda {turn}</translation>
    </message>
    <message>
        <source>This is the last turn</source>
        <translation>Det här är sista rundan</translation>
    </message>
    <message>
        <source>{n} turns to play</source>
        <translation>{n} rundor kvar</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Spelet är slut</translation>
    </message>
    <message>
        <source>The points of {name}</source>
        <translation>Poäng för {name}</translation>
    </message>
    <message>
        <source>Activity points: {points}</source>
        <translation>Aktivitetspoäng: {points}</translation>
    </message>
    <message>
        <source>Can be lost: {points}</source>
        <translation>Kan förloras: {points}</translation>
    </message>
    <message>
        <source>Choose a nation in the race to see its points.</source>
        <translation>Välj en nation i kapplöpningen för att se dess poäng.</translation>
    </message>
    <message>
        <source>Rivals see your total, and neither its parts nor your nation.</source>
        <translation>Rivalerna ser din summa, men varken dess delar eller din nation.</translation>
    </message>
    <message>
        <source>{points} ahead of {name}</source>
        <translation>{points} före {name}</translation>
    </message>
    <message>
        <source>{points} behind {name}</source>
        <translation>{points} efter {name}</translation>
    </message>
    <message>
        <source>Level with {name}</source>
        <translation>Lika med {name}</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Scores</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>{name}: {kills} kills, {deaths} deaths, {razed} razed, score {score}</source>
        <translation>{name}: dräpt {kills}, fallit {deaths}, rivit {razed}, poäng {score}</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Guld</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Dräpt</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Fallit</translation>
    </message>
    <message>
        <source>Razed</source>
        <translation>Rivit</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Poäng</translation>
    </message>
</context>
<context>
    <name>ScreenTable</name>
    <message>
        <source>You are only watching now, and can give no orders.</source>
        <translation>Nu tittar du bara på och kan inte ge några order.</translation>
    </message>
</context>
<context>
    <name>SeatOptionsDialog</name>
    <message>
        <source>{scenario}: your own</source>
        <translation>{scenario}: ditt eget</translation>
    </message>
    <message>
        <source>{scenario} for {name}</source>
        <translation>{scenario} för {name}</translation>
    </message>
    <message>
        <source>No other player is told your choice, not even the host.</source>
        <translation>Ingen annan får veta ditt val, inte ens värden.</translation>
    </message>
    <message>
        <source>Only the host and this seat's player see it.</source>
        <translation>Bara värden och platsens spelare ser det.</translation>
    </message>
    <message>
        <source>Use the common one</source>
        <translation>Ta det gemensamma</translation>
    </message>
    <message>
        <source>Take back what was chosen for this seat</source>
        <translation>Ta tillbaka valet för den här platsen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Keep these</source>
        <translation>Behåll valen</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>The team of seat {n}</source>
        <translation>Lag för plats {n}</translation>
    </message>
    <message>
        <source>Seats with the same number are allies.</source>
        <translation>Platser med samma nummer är allierade.</translation>
    </message>
    <message>
        <source>Who plays seat {n}</source>
        <translation>Vem som spelar på plats {n}</translation>
    </message>
    <message>
        <source>Idle bots give no orders, random ones any, and the others play to win.</source>
        <translation>Passiva bottar ger inga order, slumpbottar ger vilka som helst, och de andra spelar för att vinna.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ledig</translation>
    </message>
    <message>
        <source>By file…</source>
        <translation>Via fil…</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>Byt till</translation>
    </message>
    <message>
        <source>{colour}, {emblem}. Click to change</source>
        <translation>{colour}, {emblem}. Klicka för att ändra</translation>
    </message>
    <message>
        <source>{colour}, {emblem}</source>
        <translation>{colour}, {emblem}</translation>
    </message>
    <message>
        <source>you</source>
        <translation>du</translation>
    </message>
    <message>
        <source>at this computer</source>
        <translation>vid den här datorn</translation>
    </message>
    <message>
        <source>at {name}'s computer</source>
        <translation>delar dator med {name}</translation>
    </message>
    <message>
        <source>host</source>
        <translation>värd</translation>
    </message>
    <message>
        <source>by file</source>
        <translation>via fil</translation>
    </message>
    <message>
        <source>away</source>
        <translation>borta</translation>
    </message>
    <message>
        <source>Let {name} have the screen, to make their secret choices or to chat</source>
        <translation>Låt {name} få skärmen, för att göra sina hemliga val eller chatta</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Inte klar</translation>
    </message>
    <message>
        <source>Remove {name} from this game</source>
        <translation>Ta bort {name} från spelet</translation>
    </message>
    <message>
        <source>Click to choose</source>
        <translation>Klicka för att välja</translation>
    </message>
    <message>
        <source>{scenario} for seat {n}</source>
        <translation>{scenario} för plats {n}</translation>
    </message>
    <message>
        <source>{choices}: choose for {name}, who plays by file</source>
        <translation>{choices}: välj åt {name}, som spelar via fil</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>How many play, bots included</source>
        <translation>Hur många som spelar, bottar inräknade</translation>
    </message>
    <message>
        <source>Number of seats</source>
        <translation>Antal platser</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>Ta bort {name}?</translation>
    </message>
    <message>
        <source>Their seat will be open again.</source>
        <translation>Platsen blir ledig igen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ta bort</translation>
    </message>
</context>
<context>
    <name>ServerRow</name>
    <message>
        <source>and one more game</source>
        <translation>och ett spel till</translation>
    </message>
    <message>
        <source>and {n} more games</source>
        <translation>och {n} spel till</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Inga spel än</translation>
    </message>
    <message>
        <source>one open seat</source>
        <translation>en ledig plats</translation>
    </message>
    <message>
        <source>{n} open seats</source>
        <translation>{n} lediga platser</translation>
    </message>
    <message>
        <source>full</source>
        <translation>fullt</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausat</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>avslutat</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>pågår</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation>Tyst (Ctrl+M)</translation>
    </message>
    <message>
        <source>Play no sounds</source>
        <translation>Spela inga ljud</translation>
    </message>
    <message>
        <source>Nothing glides, waves or flies: things show where they end up</source>
        <translation>Inget glider, vajar eller flyger: allt visas där det hamnar</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Rörelse</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Mindre rörelse</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Stor</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Störst</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textstorlek</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Som systemet</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
    </message>
    <message>
        <source>Text size and language change the next time you start the game. Small type grows, and so does the whole window, as far as your screen has room.</source>
        <translation>Textstorlek och språk ändras nästa gång du startar spelet. Liten text växer, liksom hela fönstret, så långt skärmen räcker.</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>Byt tangenter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>The last seconds, a new turn, battles and chat</source>
        <translation>De sista sekunderna, ny runda, strider och chatt</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volym</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Sort by: {column}</source>
        <translation>Sortera efter: {column}</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Idle bot</source>
        <translation>Passiv bot</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Slumpbot</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Lätt bot</translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation>Normal bot</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>Svår bot</translation>
    </message>
    <message>
        <source>{level} bot</source>
        <translation>{level} bot</translation>
    </message>
    <message>
        <source>{bot}, {style}</source>
        <translation>{bot}, {style}</translation>
    </message>
    <message>
        <source>Team {n}</source>
        <translation>Lag {n}</translation>
    </message>
    <message>
        <source>{game} with {scenarios}</source>
        <translation>{game} med {scenarios}</translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation>Ledig plats</translation>
    </message>
    <message>
        <source>{colour} {emblem}</source>
        <translation>{colour} {emblem}</translation>
    </message>
    <message>
        <source>Watching: {names}</source>
        <translation>Åskådare: {names}</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nej</translation>
    </message>
</context>
<context>
    <name>Shield</name>
    <message>
        <source>{colour} shield, {emblem}</source>
        <translation>Sköld: {colour}, {emblem}</translation>
    </message>
</context>
<context>
    <name>Shields</name>
    <message>
        <source>still planning</source>
        <translation>planerar ännu</translation>
    </message>
    <message>
        <source>away</source>
        <translation>borta</translation>
    </message>
    <message>
        <source>away, with a caretaker</source>
        <translation>borta, med vikarie</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>klar</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>spelar</translation>
    </message>
    <message>
        <source>out of the game</source>
        <translation>ute ur spelet</translation>
    </message>
    <message>
        <source>plays by file</source>
        <translation>spelar via fil</translation>
    </message>
    <message>
        <source>not yet claimed</source>
        <translation>ännu inte tagen</translation>
    </message>
    <message>
        <source>away for a turn</source>
        <translation>borta en runda</translation>
    </message>
    <message>
        <source>away for {n} turns</source>
        <translation>borta i {n} rundor</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
</context>
<context>
    <name>ShortScores</name>
    <message>
        <source>Scores</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>{name}: score {score}</source>
        <translation>{name}: {score} poäng</translation>
    </message>
</context>
<context>
    <name>SideHeading</name>
    <message>
        <source>Join {team}</source>
        <translation>Gå med i {team}</translation>
    </message>
    <message>
        <source>Play on this team instead</source>
        <translation>Spela i det här laget i stället</translation>
    </message>
    <message>
        <source>One seat</source>
        <translation>En plats</translation>
    </message>
    <message>
        <source>{n} seats</source>
        <translation>{n} platser</translation>
    </message>
    <message>
        <source>{n} seats, and {most} is the most</source>
        <translation>{n} platser, men högst {most} tillåts</translation>
    </message>
    <message>
        <source>Needs a player or a bot</source>
        <translation>Behöver en spelare eller bot</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Help</source>
        <translation>Hjälp</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Gå med</translation>
    </message>
    <message>
        <source>Choose your next dragon, while you fly on</source>
        <translation>Välj din nästa drake medan du flyger vidare</translation>
    </message>
    <message>
        <source>Stop watching, and fly for the team that needs a player</source>
        <translation>Sluta titta och flyg för laget som behöver en spelare</translation>
    </message>
    <message>
        <source>Who won, and the final standings</source>
        <translation>Vem som vann, och slutställningen</translation>
    </message>
    <message>
        <source>Everyone’s kills, deaths and score</source>
        <translation>Hur ofta var och en har dräpt och fallit, och allas poäng</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Så spelar du</translation>
    </message>
    <message>
        <source>Breeds ({key})</source>
        <translation>Raser ({key})</translation>
    </message>
    <message>
        <source>Scores ({key})</source>
        <translation>Poäng ({key})</translation>
    </message>
</context>
<context>
    <name>Sidelines</name>
    <message>
        <source>Open the card again</source>
        <translation>Öppna kortet igen</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Du tittar på.</translation>
    </message>
    <message>
        <source>You are out, and watching.</source>
        <translation>Du är ute och tittar på.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spelet är slut.</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Slutställning</translation>
    </message>
    <message>
        <source>What now?</source>
        <translation>Och nu?</translation>
    </message>
</context>
<context>
    <name>Signs</name>
    <message>
        <source>{spell}, last month</source>
        <translation>{spell}, förra månaden</translation>
    </message>
</context>
<context>
    <name>SiteFigures</name>
    <message>
        <source>Some land here is unexplored.</source>
        <translation>En del av marken här är outforskad.</translation>
    </message>
    <message>
        <source>up to {n} a turn</source>
        <translation>upp till {n} per runda</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ingenting</translation>
    </message>
    <message>
        <source>can be built</source>
        <translation>kan byggas</translation>
    </message>
    <message>
        <source>no shore in reach</source>
        <translation>ingen strand nära</translation>
    </message>
</context>
<context>
    <name>Sitting</name>
    <message>
        <source>The saved game was damaged.</source>
        <translation>Det sparade spelet var skadat.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Spelet är pausat.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Försök igen</translation>
    </message>
    <message>
        <source>It has gone back to the last point that could be read.</source>
        <translation>Det har gått tillbaka till den sista punkt som gick att läsa.</translation>
    </message>
    <message>
        <source>Please give your latest orders again.</source>
        <translation>Ge dina senaste order igen.</translation>
    </message>
    <message>
        <source>It has been mended, and your orders stand.</source>
        <translation>Det har lagats, och dina order står kvar.</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Det gick inte.</translation>
    </message>
</context>
<context>
    <name>SkyEnding</name>
    <message>
        <source>Every player’s score, kills and buildings</source>
        <translation>Varje spelares poäng, dräpta drakar och byggnader</translation>
    </message>
    <message>
        <source>The whole siege again</source>
        <translation>Hela belägringen igen</translation>
    </message>
    <message>
        <source>slew {kills}, razed {razed}, fell {deaths}</source>
        <translation>dräpte {kills}, rev {razed}, föll {deaths}</translation>
    </message>
    <message>
        <source>The teams are level in roosts and score, so nobody wins.</source>
        <translation>Lagen står lika i nästen och poäng, så ingen vinner.</translation>
    </message>
    <message>
        <source>The last roost of {loser} has fallen.</source>
        <translation>{loser} har förlorat sitt sista näste.</translation>
    </message>
    <message>
        <source>Time is up, and the better score decides.</source>
        <translation>Tiden är ute, och högsta poäng avgör.</translation>
    </message>
    <message>
        <source>Time is up, and {winner} has more roosts.</source>
        <translation>Tiden är ute, och {winner} har flest nästen.</translation>
    </message>
    <message>
        <source>The starting roost of {loser} has fallen.</source>
        <translation>{loser} har förlorat sitt startnäste.</translation>
    </message>
    <message>
        <source>{winner} rules the sky at {time}.</source>
        <translation>{winner} härskar över himlen efter {time}.</translation>
    </message>
</context>
<context>
    <name>SkyHowToPlay</name>
    <message>
        <source>The sun pulls, and burns whatever touches it. Everything else circles it.</source>
        <translation>Solen drar i dig och bränner allt som rör den. Allt annat kretsar kring den.</translation>
    </message>
    <message>
        <source>The game waits for you only while you play against bots alone.</source>
        <translation>Spelet väntar på dig bara när du spelar ensam mot bottar.</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Flyg</translation>
    </message>
    <message>
        <source>{thrust} flies, and {brake} brakes. Point the mouse to turn, or use {left} and {right}.</source>
        <translation>{thrust} flyger och {brake} bromsar. Sväng med musen, eller med {left} och {right}.</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Strid</translation>
    </message>
    <message>
        <source>{main} attacks, and {special} is your breed’s special. Both use breath, which returns.</source>
        <translation>{main} anfaller och {special} är rasens specialattack. Båda kostar andedräkt, som fylls på.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bygg</translation>
    </message>
    <message>
        <source>Hold {use} at a site. Mines earn gold, villages heal, and towers shoot.</source>
        <translation>Håll {use} vid en plats. Gruvor ger guld, byar helar och torn skjuter.</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Köp</translation>
    </message>
    <message>
        <source>When you fall, gold buys a new dragon. {breeds} shows the breeds at any time.</source>
        <translation>När du faller köper du en ny drake för guld. {breeds} visar raserna när som helst.</translation>
    </message>
</context>
<context>
    <name>SkyKeys</name>
    <message>
        <source>Fly forward</source>
        <translation>Flyg framåt</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Bromsa</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Sväng vänster</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Sväng höger</translation>
    </message>
    <message>
        <source>Main attack</source>
        <translation>Huvudattack</translation>
    </message>
    <message>
        <source>Special attack</source>
        <translation>Specialattack</translation>
    </message>
    <message>
        <source>Use: build, mend, heal</source>
        <translation>Använd: bygg, laga, hela</translation>
    </message>
    <message>
        <source>Show the breeds</source>
        <translation>Visa raserna</translation>
    </message>
    <message>
        <source>Trade in your dragon</source>
        <translation>Byt in din drake</translation>
    </message>
    <message>
        <source>Show the scores</source>
        <translation>Visa poängen</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Chatta</translation>
    </message>
    <message>
        <source>Choose breed {number}</source>
        <translation>Välj ras {number}</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mus</translation>
    </message>
    <message>
        <source>Turn to the pointer</source>
        <translation>Sväng mot pekaren</translation>
    </message>
    <message>
        <source>Choose a breed</source>
        <translation>Välj en ras</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Nästa kontroll</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>Se dig om</translation>
    </message>
    <message>
        <source>Follow the next dragon</source>
        <translation>Följ nästa drake</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Att flyga</translation>
    </message>
    <message>
        <source>The siege</source>
        <translation>Belägringen</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Som åskådare</translation>
    </message>
</context>
<context>
    <name>SkyView</name>
    <message>
        <source>The sky</source>
        <translation>Himlen</translation>
    </message>
</context>
<context>
    <name>SkyWords</name>
    <message>
        <source>Bring down the other team’s starting roost, and keep your own.</source>
        <translation>Fäll det andra lagets startnäste och försvara ditt eget.</translation>
    </message>
    <message>
        <source>Bring down every roost of the other team, and keep one of your own.</source>
        <translation>Fäll det andra lagets alla nästen och behåll minst ett eget.</translation>
    </message>
    <message>
        <source>Gale</source>
        <translation>Kuling</translation>
    </message>
    <message>
        <source>Swift scout</source>
        <translation>Snabb spejare</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glöd</translation>
    </message>
    <message>
        <source>Close brawler</source>
        <translation>Slagskämpe</translation>
    </message>
    <message>
        <source>Mire</source>
        <translation>Myr</translation>
    </message>
    <message>
        <source>Patient trapper</source>
        <translation>Tålmodig jägare</translation>
    </message>
    <message>
        <source>Rime</source>
        <translation>Rimfrost</translation>
    </message>
    <message>
        <source>Far striker</source>
        <translation>Prickskytt</translation>
    </message>
    <message>
        <source>Basalt</source>
        <translation>Basalt</translation>
    </message>
    <message>
        <source>Siege breaker</source>
        <translation>Murbräcka</translation>
    </message>
    <message>
        <source>Aurum</source>
        <translation>Aurum</translation>
    </message>
    <message>
        <source>Royal duellist</source>
        <translation>Kunglig duellant</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Gnistor</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>Vindil</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Låga</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Eldklot</translation>
    </message>
    <message>
        <source>Venom</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>Väv</translation>
    </message>
    <message>
        <source>Icicle</source>
        <translation>Istapp</translation>
    </message>
    <message>
        <source>Hail</source>
        <translation>Hagel</translation>
    </message>
    <message>
        <source>Splinters</source>
        <translation>Flisor</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Stenblock</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Skalv</translation>
    </message>
    <message>
        <source>Ray</source>
        <translation>Stråle</translation>
    </message>
    <message>
        <source>Comets</source>
        <translation>Kometer</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Skäkta</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Nät</translation>
    </message>
    <message>
        <source>Flak</source>
        <translation>Spärreld</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lans</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>Skärva</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mörsare</translation>
    </message>
    <message>
        <source>Darts</source>
        <translation>Pilar</translation>
    </message>
    <message>
        <source>Far darts</source>
        <translation>Långpilar</translation>
    </message>
    <message>
        <source>Quick darts</source>
        <translation>Snabba pilar</translation>
    </message>
    <message>
        <source>Weak darts</source>
        <translation>Svaga pilar</translation>
    </message>
    <message>
        <source>Plain tower</source>
        <translation>Vanligt torn</translation>
    </message>
    <message>
        <source>Snaring tower</source>
        <translation>Snärjtorn</translation>
    </message>
    <message>
        <source>Warding tower</source>
        <translation>Värntorn</translation>
    </message>
    <message>
        <source>Long-shot tower</source>
        <translation>Långskottstorn</translation>
    </message>
    <message>
        <source>Shard tower</source>
        <translation>Skärvtorn</translation>
    </message>
    <message>
        <source>Mortar tower</source>
        <translation>Mörsartorn</translation>
    </message>
    <message>
        <source>Roost</source>
        <translation>Näste</translation>
    </message>
    <message>
        <source>Dragons appear at a roost, and it earns gold.</source>
        <translation>Drakar dyker upp vid ett näste, och det ger guld.</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Gruva</translation>
    </message>
    <message>
        <source>A mine earns gold for the whole team.</source>
        <translation>En gruva ger guld åt hela laget.</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>By</translation>
    </message>
    <message>
        <source>A village heals your team’s dragons.</source>
        <translation>En by helar lagets drakar.</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torn</translation>
    </message>
    <message>
        <source>A tower shoots at enemy dragons.</source>
        <translation>Ett torn skjuter på fiendens drakar.</translation>
    </message>
    <message>
        <source>Heartstone</source>
        <translation>Hjärtsten</translation>
    </message>
    <message>
        <source>{n}% more health</source>
        <translation>{n}% mer hälsa</translation>
    </message>
    <message>
        <source>Storm Pearl</source>
        <translation>Stormpärla</translation>
    </message>
    <message>
        <source>{n}% more breath</source>
        <translation>{n}% mer andedräkt</translation>
    </message>
    <message>
        <source>Wind Charm</source>
        <translation>Vindamulett</translation>
    </message>
    <message>
        <source>Breath returns {n}% faster</source>
        <translation>Andedräkten fylls på {n}% fortare</translation>
    </message>
    <message>
        <source>A newcomer</source>
        <translation>En nykomling</translation>
    </message>
    <message>
        <source>slows</source>
        <translation>bromsar</translation>
    </message>
    <message>
        <source>seeks</source>
        <translation>målsöker</translation>
    </message>
    <message>
        <source>pierces</source>
        <translation>spetsar</translation>
    </message>
    <message>
        <source>splits</source>
        <translation>splittras</translation>
    </message>
    <message>
        <source>dashes</source>
        <translation>rusar</translation>
    </message>
    <message>
        <source>razes</source>
        <translation>river</translation>
    </message>
    <message>
        <source>bursts</source>
        <translation>briserar</translation>
    </message>
    <message>
        <source>shoves</source>
        <translation>knuffar</translation>
    </message>
    <message>
        <source>stops shots</source>
        <translation>stoppar skott</translation>
    </message>
    <message>
        <source>rapid</source>
        <translation>snabbeld</translation>
    </message>
</context>
<context>
    <name>Spells</name>
    <message>
        <source>Kindle</source>
        <translation>Glöd</translation>
    </message>
    <message>
        <source>An egg in a nest gains a month, at no loss to the dragon inside.</source>
        <translation>Ett ägg i ett rede vinner en månad, utan att draken i det försvagas.</translation>
    </message>
    <message>
        <source>White Breath</source>
        <translation>Vit andedräkt</translation>
    </message>
    <message>
        <source>A dragon hits {power}% harder for {months} months.</source>
        <translation>En drake slår {power}% hårdare i {months} månader.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Löpeld</translation>
    </message>
    <message>
        <source>Rival dragons in forest within {radius} areas lose {power}% of their health, and cannot hide for {months} months.</source>
        <translation>Rivalers drakar i skog inom {radius} rutor mister {power}% av sin hälsa och kan inte gömma sig på {months} månader.</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>Eldklot</translation>
    </message>
    <message>
        <source>A rival dragon in sight loses {power}% of its full health, but lives.</source>
        <translation>En rivals drake inom synhåll mister {power}% av sin fulla hälsa, men överlever.</translation>
    </message>
    <message>
        <source>Firestorm</source>
        <translation>Eldstorm</translation>
    </message>
    <message>
        <source>A rival city loses {power}% of its defence, and some of its people.</source>
        <translation>En rivals stad mister {power}% av sitt försvar och en del av sitt folk.</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Fenix</translation>
    </message>
    <message>
        <source>If a dragon is slain within {months} months, it rises whole at home. It leaves its parts behind.</source>
        <translation>Om en drake dräps inom {months} månader uppstår den oskadd hemma. Delarna den bar blir kvar.</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Medvind</translation>
    </message>
    <message>
        <source>A dragon flies {power}% faster for {months} months.</source>
        <translation>En drake flyger {power}% fortare i {months} månader.</translation>
    </message>
    <message>
        <source>Headwind</source>
        <translation>Motvind</translation>
    </message>
    <message>
        <source>A rival dragon in sight flies {power}% slower for {months} months.</source>
        <translation>En rivals drake inom synhåll flyger {power}% långsammare i {months} månader.</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Dimma</translation>
    </message>
    <message>
        <source>For {months} months rivals see nothing within {radius} areas of a place.</source>
        <translation>I {months} månader ser rivaler ingenting inom {radius} rutor från en plats.</translation>
    </message>
    <message>
        <source>Tempest</source>
        <translation>Oväder</translation>
    </message>
    <message>
        <source>For {months} months a storm tires rival dragons within {radius} areas, and turns back {power}% of those that fly there.</source>
        <translation>I {months} månader tröttar en storm ut rivalers drakar inom {radius} rutor och driver tillbaka {power}% av dem som flyger dit.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Hemkallelse</translation>
    </message>
    <message>
        <source>A dragon that carries no part is home at once.</source>
        <translation>En drake som inte bär någon del kommer genast hem.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>A dragon that carries no part steps to any land that you have seen.</source>
        <translation>En drake som inte bär någon del kliver till valfritt land som du har sett.</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Överflöd</translation>
    </message>
    <message>
        <source>A city pays {power}% more for {months} months.</source>
        <translation>En stad betalar {power}% mer i {months} månader.</translation>
    </message>
    <message>
        <source>Ramparts</source>
        <translation>Vallar</translation>
    </message>
    <message>
        <source>A city's defence rises by {power}.</source>
        <translation>En stads försvar ökar med {power}.</translation>
    </message>
    <message>
        <source>Stoneskin</source>
        <translation>Stenhud</translation>
    </message>
    <message>
        <source>A dragon gains {power} armour for {months} months.</source>
        <translation>En drake får {power} extra pansar i {months} månader.</translation>
    </message>
    <message>
        <source>Ward</source>
        <translation>Värn</translation>
    </message>
    <message>
        <source>For {months} months no rival's spell can touch a dragon or city of yours.</source>
        <translation>I {months} månader biter ingen rivals besvärjelse på en av dina drakar eller städer.</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Jordskalv</translation>
    </message>
    <message>
        <source>Free and rival cities within {radius} areas lose {power}% of their defence.</source>
        <translation>Fria städer och rivalers städer inom {radius} rutor mister {power}% av sitt försvar.</translation>
    </message>
    <message>
        <source>Raise City</source>
        <translation>Res stad</translation>
    </message>
    <message>
        <source>A city of {power} people rises for you, on known land with no city beside it.</source>
        <translation>En stad med {power} invånare reser sig åt dig, på känt land utan någon stad intill.</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Läk</translation>
    </message>
    <message>
        <source>A dragon regains {power}% of its full health.</source>
        <translation>En drake återfår {power}% av sin fulla hälsa.</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <translation>Nya krafter</translation>
    </message>
    <message>
        <source>A dragon sheds all its weariness.</source>
        <translation>En drake blir av med all sin trötthet.</translation>
    </message>
    <message>
        <source>Concord</source>
        <translation>Endräkt</translation>
    </message>
    <message>
        <source>A city's uprising falls by {power}.</source>
        <translation>Oron i en stad minskar med {power}.</translation>
    </message>
    <message>
        <source>Fertility</source>
        <translation>Fruktsamhet</translation>
    </message>
    <message>
        <source>A dragon at home lays {power} eggs of its own breed.</source>
        <translation>En drake som är hemma lägger {power} ägg av sin egen ras.</translation>
    </message>
    <message>
        <source>Renewal</source>
        <translation>Förnyelse</translation>
    </message>
    <message>
        <source>All your dragons regain {power}% of their full health.</source>
        <translation>Alla dina drakar återfår {power}% av sin fulla hälsa.</translation>
    </message>
    <message>
        <source>Resurrection</source>
        <translation>Uppståndelse</translation>
    </message>
    <message>
        <source>A slain dragon rises at home, as mighty as it was.</source>
        <translation>En dräpt drake uppstår hemma, lika mäktig som förr.</translation>
    </message>
    <message>
        <source>Scry</source>
        <translation>Skåda</translation>
    </message>
    <message>
        <source>You see everything within {radius} areas of a place.</source>
        <translation>Du ser allt inom {radius} rutor från en plats.</translation>
    </message>
    <message>
        <source>Keen Eye</source>
        <translation>Falköga</translation>
    </message>
    <message>
        <source>A dragon gains {power} perception for {months} months: it sees further and searches better.</source>
        <translation>En drake får {power} extra vaksamhet i {months} månader: den ser längre och söker bättre.</translation>
    </message>
    <message>
        <source>Dowse</source>
        <translation>Slagruta</translation>
    </message>
    <message>
        <source>A dragon senses the bearing of the nearest part that lies unclaimed, however far.</source>
        <translation>En drake anar riktningen till närmaste herrelösa del, hur långt bort den än ligger.</translation>
    </message>
    <message>
        <source>Read the Ledger</source>
        <translation>Läs räkenskaperna</translation>
    </message>
    <message>
        <source>Through one of a rival's cities you see all the others, and their gold, eggs, dragons and spells.</source>
        <translation>Genom en av en rivals städer ser du alla de andra, och rivalens guld, ägg, drakar och besvärjelser.</translation>
    </message>
    <message>
        <source>True Sight</source>
        <translation>Klarsyn</translation>
    </message>
    <message>
        <source>For {months} months you see every dragon, through stealth, Veil, Mist and Phantom.</source>
        <translation>I {months} månader ser du alla drakar, trots smygande, Slöja, Dimma och Fantom.</translation>
    </message>
    <message>
        <source>Revelation</source>
        <translation>Uppenbarelse</translation>
    </message>
    <message>
        <source>You learn the exact place of a waking part: an unclaimed one, or else a rival's.</source>
        <translation>Du får veta exakt var en vaken del finns: en herrelös, eller annars en rivals.</translation>
    </message>
    <message>
        <source>Veil</source>
        <translation>Slöja</translation>
    </message>
    <message>
        <source>A dragon gains {power} stealth for {months} months, at no loss of speed.</source>
        <translation>En drake får {power} extra smygande i {months} månader, utan att tappa fart.</translation>
    </message>
    <message>
        <source>Discontent</source>
        <translation>Missnöje</translation>
    </message>
    <message>
        <source>A rival city's uprising rises by {power}. A home is proof against it.</source>
        <translation>Oron i en rivals stad ökar med {power}. På en hemstad biter det inte.</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>Fantom</translation>
    </message>
    <message>
        <source>For {months} months rivals see a huge dragon of yours where there is none.</source>
        <translation>I {months} månader ser rivaler en av dina drakar, en väldig, där ingen finns.</translation>
    </message>
    <message>
        <source>Siphon</source>
        <translation>Åderlåt</translation>
    </message>
    <message>
        <source>Through a rival's city you steal up to {power} of their mana.</source>
        <translation>Genom en rivals stad stjäl du upp till {power} av rivalens mana.</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frost</translation>
    </message>
    <message>
        <source>Through a rival's city, every egg in their nests loses {power} months.</source>
        <translation>Genom en rivals stad förlorar varje ägg i rivalens reden {power} månader.</translation>
    </message>
    <message>
        <source>Enthral</source>
        <translation>Trollbind</translation>
    </message>
    <message>
        <source>A rival dragon in sight becomes yours, with what it carries, if it has at most {power}% of its health.</source>
        <translation>En rivals drake inom synhåll blir din, med allt den bär, om den har högst {power}% av sin hälsa.</translation>
    </message>
</context>
<context>
    <name>SpellsScreen</name>
    <message>
        <source>Valid targets</source>
        <translation>Möjliga mål</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Kasta</translation>
    </message>
    <message>
        <source>Cast the spell. It can be withdrawn until the month ends.</source>
        <translation>Kasta besvärjelsen. Den kan ångras tills månaden är slut.</translation>
    </message>
    <message>
        <source>Cast this month</source>
        <translation>Månadens kast</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Inget än.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Take the marked cast back, and keep its mana.</source>
        <translation>Ta tillbaka det markerade kastet och behåll dess mana.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Mål</translation>
    </message>
    <message>
        <source>Now click the place on the map that it is to go to.</source>
        <translation>Klicka nu på den plats på kartan dit den ska.</translation>
    </message>
    <message>
        <source>That area is out of range: it lies in shadow.</source>
        <translation>Den rutan är utom räckhåll: den ligger i skugga.</translation>
    </message>
    <message>
        <source>A city needs explored land, with no other city beside it.</source>
        <translation>En stad kräver utforskat land utan någon annan stad intill.</translation>
    </message>
    <message>
        <source>Choose land that you have explored.</source>
        <translation>Välj land som du har utforskat.</translation>
    </message>
    <message>
        <source>It needs a dragon that is at your home.</source>
        <translation>Den kräver en drake som är i din hemstad.</translation>
    </message>
    <message>
        <source>It needs a dragon that carries no part of the Talisman.</source>
        <translation>Den kräver en drake som inte bär någon del av Talismanen.</translation>
    </message>
    <message>
        <source>No dragon of yours lies slain.</source>
        <translation>Ingen av dina drakar ligger dräpt.</translation>
    </message>
    <message>
        <source>You have no dragon or city within its range.</source>
        <translation>Du har ingen drake eller stad inom räckhåll.</translation>
    </message>
    <message>
        <source>No egg lies in a nest.</source>
        <translation>Inget ägg ligger i något rede.</translation>
    </message>
    <message>
        <source>You have no dragon within its range.</source>
        <translation>Du har ingen drake inom räckhåll.</translation>
    </message>
    <message>
        <source>No rival dragon is in sight and in range.</source>
        <translation>Ingen rivals drake är inom både synhåll och räckhåll.</translation>
    </message>
    <message>
        <source>You have no city within its range.</source>
        <translation>Du har ingen stad inom räckhåll.</translation>
    </message>
    <message>
        <source>You know of no rival city that it can reach.</source>
        <translation>Du känner inte till någon rivals stad inom räckhåll.</translation>
    </message>
    <message>
        <source>Click an area on the map. Drag to move the map, and scroll to zoom.</source>
        <translation>Klicka på en ruta på kartan. Dra för att flytta kartan och rulla för att zooma.</translation>
    </message>
    <message>
        <source>Cast. You can withdraw it until the month ends.</source>
        <translation>Kastad. Du kan ångra den tills månaden är slut.</translation>
    </message>
    <message>
        <source>It takes effect as the month ends.</source>
        <translation>Den verkar när månaden är slut.</translation>
    </message>
    <message>
        <source>{n} mana</source>
        <translation>{n} mana</translation>
    </message>
    <message>
        <source>You know no spell yet</source>
        <translation>Du kan ingen besvärjelse än</translation>
    </message>
    <message>
        <source>Choose one on the Research screen, and give it a budget.</source>
        <translation>Välj en under Forskning och ge den en budget.</translation>
    </message>
    <message>
        <source>Reaches one area from your nearest city or dragon.</source>
        <translation>Når en ruta från din närmaste stad eller drake.</translation>
    </message>
    <message>
        <source>Reaches {n} areas from your nearest city or dragon.</source>
        <translation>Når {n} rutor från din närmaste stad eller drake.</translation>
    </message>
    <message>
        <source>Reaches any distance.</source>
        <translation>Når hur långt som helst.</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>For casts</source>
        <translation>Till kast</translation>
    </message>
    <message>
        <source>For research</source>
        <translation>Forskning</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Återfås</translation>
    </message>
</context>
<context>
    <name>SquareCard</name>
    <message>
        <source>Build city</source>
        <translation>Bygg stad</translation>
    </message>
    <message>
        <source>Fewer go (−, or the wheel)</source>
        <translation>Färre går (−, eller mushjulet)</translation>
    </message>
    <message>
        <source>More go (+, or the wheel)</source>
        <translation>Fler går (+, eller mushjulet)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alla</translation>
    </message>
    <message>
        <source>Halt marches</source>
        <translation>Gör halt</translation>
    </message>
    <message>
        <source>Raise troops here (R). Too early it may fail, and restart the wait.</source>
        <translation>Värva soldater här (R). I förtid kan det misslyckas, och väntan börjar om.</translation>
    </message>
    <message>
        <source>Make this town a city, which earns points (C)</source>
        <translation>Gör byn till en stad, som ger kraft (C)</translation>
    </message>
    <message>
        <source>Raze this town or city, so that no rival gets it (D, twice)</source>
        <translation>Riv byn eller staden, så att ingen rival får den (D, två gånger)</translation>
    </message>
    <message>
        <source>Send every troop here, waiting for the points if need be (A)</source>
        <translation>Skicka alla soldater härifrån, och vänta på kraft om det behövs (A)</translation>
    </message>
    <message>
        <source>Cancel every march (X). A right-click on a march cancels only that.</source>
        <translation>Avbryt alla marscher (X). Ett högerklick på en marsch avbryter bara den.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Skicka</translation>
    </message>
    <message>
        <source>{terrain}, unowned</source>
        <translation>{terrain}, utan ägare</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>Värva</translation>
    </message>
    <message>
        <source>Really?</source>
        <translation>Säkert?</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Riv</translation>
    </message>
    <message>
        <source>Recruit {n}: {risk}% risk</source>
        <translation>Värva {n}: {risk}% risk</translation>
    </message>
    <message>
        <source>Recruit {n}</source>
        <translation>Värva {n}</translation>
    </message>
    <message>
        <source>Nobody of yours has seen it.</source>
        <translation>Ingen av de dina har sett rutan.</translation>
    </message>
    <message>
        <source>A ship needs {n} movement.</source>
        <translation>Kostar ett skepp {n} förflyttning.</translation>
    </message>
    <message>
        <source>Takes {n} movement.</source>
        <translation>Kostar {n} förflyttning.</translation>
    </message>
    <message>
        <source>Nobody can cross it.</source>
        <translation>Ingen kan ta sig över.</translation>
    </message>
    <message>
        <source>Last seen in turn {n}</source>
        <translation>Sågs senast i runda {n}</translation>
    </message>
    <message>
        <source>Village of the {tribe} · {attitude} · Defenders: {n}</source>
        <translation>By, stammen {tribe} · {attitude} · Försvarare: {n}</translation>
    </message>
    <message>
        <source>Land of the {tribe} · {attitude}</source>
        <translation>Marker, stammen {tribe} · {attitude}</translation>
    </message>
    <message>
        <source>{landmark}, found by {player}</source>
        <translation>{landmark}, upptäckt av {player}</translation>
    </message>
    <message>
        <source>and {n} more</source>
        <translation>och {n} till</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Cities</source>
        <translation>Städer</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>Byar</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Armé</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>Ally: {name}</source>
        <translation>Allierad: {name}</translation>
    </message>
    <message>
        <source>fallen</source>
        <translation>ute</translation>
    </message>
    <message>
        <source>How the players stand</source>
        <translation>Spelarnas ställning</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Final standings</source>
        <translation>Slutställning</translation>
    </message>
    <message>
        <source>{rank}. {wizard}, score {score}: {note}</source>
        <translation>{rank}. {wizard}, {score} poäng: {note}</translation>
    </message>
    <message>
        <source>fell in month {month}</source>
        <translation>föll månad {month}</translation>
    </message>
    <message>
        <source>victorious</source>
        <translation>segrade</translation>
    </message>
    <message>
        <source>stood to the end</source>
        <translation>höll ut till slutet</translation>
    </message>
    <message>
        <source>The evening's standings</source>
        <translation>Kvällens ställning</translation>
    </message>
    <message>
        <source>Each game gives a point for taking part, and one for every seat that ranked lower.</source>
        <translation>Varje spel ger en poäng för deltagande och en för varje spelare som kom efter.</translation>
    </message>
    <message>
        <source>This evening</source>
        <translation>I kväll</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vann</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} av {games}</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Flight of Dragons</source>
        <translation>Flight of Dragons</translation>
    </message>
</context>
<context>
    <name>Stops</name>
    <message>
        <source>Quarry</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Delmål</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Strike off the chosen waypoint. Shift+right-click the map to add one.</source>
        <translation>Stryk det valda delmålet. Shift+högerklicka på kartan för att lägga till ett.</translation>
    </message>
    <message>
        <source>Waypoint {number}</source>
        <translation>Delmål {number}</translation>
    </message>
</context>
<context>
    <name>Surround</name>
    <message>
        <source>Show who holds whom</source>
        <translation>Visa vem som har vem med sig</translation>
    </message>
    <message>
        <source>Hide the directory</source>
        <translation>Dölj listan</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Enheter</translation>
    </message>
    <message>
        <source>Name a landmark ({n})</source>
        <translation>Namnge landmärke ({n})</translation>
    </message>
    <message>
        <source>All missions are stopped. H starts them again.</source>
        <translation>Alla uppdrag är stoppade. H startar dem igen.</translation>
    </message>
</context>
<context>
    <name>Syllabus</name>
    <message>
        <source>Choose a dragon</source>
        <translation>Välj en drake</translation>
    </message>
    <message>
        <source>Send it to a city</source>
        <translation>Sänd den till en stad</translation>
    </message>
    <message>
        <source>End the month</source>
        <translation>Avsluta månaden</translation>
    </message>
    <message>
        <source>Fill a nest</source>
        <translation>Fyll ett rede</translation>
    </message>
    <message>
        <source>Set the heat</source>
        <translation>Ställ in värmen</translation>
    </message>
    <message>
        <source>Research a spell</source>
        <translation>Forska fram magi</translation>
    </message>
    <message>
        <source>Take the city</source>
        <translation>Inta staden</translation>
    </message>
    <message>
        <source>Set the tax</source>
        <translation>Sätt skatten</translation>
    </message>
    <message>
        <source>Cast a spell</source>
        <translation>Kasta en besvärjelse</translation>
    </message>
    <message>
        <source>Waste no gold</source>
        <translation>Slösa inget guld</translation>
    </message>
    <message>
        <source>Follow a rumour</source>
        <translation>Följ ett rykte</translation>
    </message>
    <message>
        <source>Follow the clues</source>
        <translation>Följ ledtrådarna</translation>
    </message>
    <message>
        <source>Bring it home</source>
        <translation>För hem den</translation>
    </message>
    <message>
        <source>Win the Talisman</source>
        <translation>Vinn Talismanen</translation>
    </message>
    <message>
        <source>Sail to the coast</source>
        <translation>Segla till kusten</translation>
    </message>
    <message>
        <source>Go ashore</source>
        <translation>Gå i land</translation>
    </message>
    <message>
        <source>Step and see</source>
        <translation>Stega och se</translation>
    </message>
    <message>
        <source>Send out explorers</source>
        <translation>Skicka ut utforskare</translation>
    </message>
    <message>
        <source>Found a colony</source>
        <translation>Grunda en koloni</translation>
    </message>
    <message>
        <source>Place a farm</source>
        <translation>Placera en gård</translation>
    </message>
    <message>
        <source>Read the forecast</source>
        <translation>Läs prognosen</translation>
    </message>
    <message>
        <source>Build a tavern</source>
        <translation>Bygg en krog</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>Värva</translation>
    </message>
    <message>
        <source>Raise the centre</source>
        <translation>Bygg ut centrum</translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>Se poängen</translation>
    </message>
    <message>
        <source>Win the New World</source>
        <translation>Vinn Nya världen</translation>
    </message>
    <message>
        <source>Take wing</source>
        <translation>Lyft</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Sväng</translation>
    </message>
    <message>
        <source>Breathe fire</source>
        <translation>Spruta eld</translation>
    </message>
    <message>
        <source>Build a mine</source>
        <translation>Bygg en gruva</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Strid</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Bli helad</translation>
    </message>
    <message>
        <source>Buy a dragon</source>
        <translation>Köp en drake</translation>
    </message>
    <message>
        <source>Bring down the roost</source>
        <translation>Fäll nästet</translation>
    </message>
    <message>
        <source>Your dragon appears at your roost in a moment. Each one costs gold.</source>
        <translation>Din drake dyker strax upp vid ditt näste. Varje drake kostar guld.</translation>
    </message>
    <message>
        <source>Hold {thrust} to fly forward. Let go, and you glide on. {brake} brakes.</source>
        <translation>Håll {thrust} för att flyga framåt. Släpp, så glider du vidare. {brake} bromsar.</translation>
    </message>
    <message>
        <source>Your dragon turns to the mouse, or with {left} and {right}. Follow the arrow to the isle, and brake there with {brake}.</source>
        <translation>Draken svänger mot musen, eller med {left} och {right}. Följ pilen till ön och bromsa där med {brake}.</translation>
    </message>
    <message>
        <source>Now press {special} for your special attack. It needs more breath.</source>
        <translation>Tryck nu på {special} för din specialattack. Den kräver mer andedräkt.</translation>
    </message>
    <message>
        <source>Hold {main} to attack. It uses breath, the blue bar, which soon returns.</source>
        <translation>Håll {main} för att anfalla. Det kostar andedräkt, den blå mätaren, som snart fylls på.</translation>
    </message>
    <message>
        <source>Fly into the isle’s ring, and hold {use} to build a mine there.</source>
        <translation>Flyg in i öns ring och håll {use} för att bygga en gruva där.</translation>
    </message>
    <message>
        <source>Let go of {thrust}, and hold {use}. You perch on the isle, and your gold flows into the mine. Once finished, it earns gold for your team.</source>
        <translation>Släpp {thrust} och håll {use}. Du landar på ön, och ditt guld går till gruvan. När den är klar ger den guld åt ditt lag.</translation>
    </message>
    <message>
        <source>Fly close to the enemy’s tower, and burn it down with {main}. It shoots back.</source>
        <translation>Flyg nära fiendens torn och bränn ner det med {main}. Det skjuter tillbaka.</translation>
    </message>
    <message>
        <source>Fly to your village, and hold {use} until its helpers have filled your red bar.</source>
        <translation>Flyg till din by och håll {use} tills hjälparna har fyllt din röda mätare.</translation>
    </message>
    <message>
        <source>Fly home to your roost, and press {trade_in} to trade in your dragon for the new one.</source>
        <translation>Flyg hem till ditt näste och tryck på {trade_in} för att byta in din drake mot den nya.</translation>
    </message>
    <message>
        <source>Each breed fights its own way. Press {breeds} to see them.</source>
        <translation>Varje ras slåss på sitt eget sätt. Tryck på {breeds} för att se dem.</translation>
    </message>
    <message>
        <source>A dear dragon makes short work of a roost. Click {breed}, or press {key}.</source>
        <translation>En dyr drake gör processen kort med ett näste. Klicka på {breed} eller tryck på {key}.</translation>
    </message>
    <message>
        <source>Bring down the enemy’s roost with {main}, and you win. Keep clear of the sun: it pulls, and kills at a touch.</source>
        <translation>Fäll fiendens näste med {main}, så vinner du. Akta dig för solen: den drar i dig och dödar vid minsta beröring.</translation>
    </message>
</context>
<context>
    <name>Tableau</name>
    <message>
        <source>Leader {level}</source>
        <translation>Ledare {level}</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserv</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Bom</translation>
    </message>
</context>
<context>
    <name>Talisman</name>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Armoured</source>
        <translation>Pansrad</translation>
    </message>
    <message>
        <source>Swift</source>
        <translation>Snabb</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Vaksam</translation>
    </message>
    <message>
        <source>Stealthy</source>
        <translation>Smygande</translation>
    </message>
    <message>
        <source>Young</source>
        <translation>Ung</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>Vuxen</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Gammal</translation>
    </message>
    <message>
        <source>Elder</source>
        <translation>Uråldrig</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Liten</translation>
    </message>
    <message>
        <source>Middling</source>
        <translation>Medelstor</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Stor</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Väldig</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Eld</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Jord</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Liv</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Syn</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Skugga</translation>
    </message>
    <message>
        <source>Conquer</source>
        <translation>Erövra</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Sök</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Vakta</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Utforska</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>Jaga</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrullera</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Vila</translation>
    </message>
    <message>
        <source>Unexplored</source>
        <translation>Outforskat</translation>
    </message>
    <message>
        <source>Plains</source>
        <translation>Slätt</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Skog</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Kullar</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Berg</translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation>Träsk</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Öken</translation>
    </message>
    <message>
        <source>Frozen land</source>
        <translation>Fruset land</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Vatten</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Seen now</source>
        <translation>Syns nu</translation>
    </message>
    <message>
        <source>Last seen in {date}</source>
        <translation>Senast sedd i {date}</translation>
    </message>
    <message>
        <source>Spectator</source>
        <translation>Åskådare</translation>
    </message>
</context>
<context>
    <name>TalismanEnding</name>
    <message>
        <source>No realm is left standing, and nobody wins.</source>
        <translation>Inget rike står kvar, och ingen vinner.</translation>
    </message>
    <message>
        <source>The Talisman is whole again.</source>
        <translation>Talismanen är hel igen.</translation>
    </message>
    <message>
        <source>Every rival realm has fallen.</source>
        <translation>Alla rivalers riken har fallit.</translation>
    </message>
    <message>
        <source>The last flagship standing wins.</source>
        <translation>Sista flaggskeppet vinner.</translation>
    </message>
    <message>
        <source>The best score has decided the game.</source>
        <translation>Högsta poäng har avgjort spelet.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spelet är slut.</translation>
    </message>
    <message>
        <source>You win after one month.</source>
        <translation>Du vinner efter en månad.</translation>
    </message>
    <message>
        <source>You win after {n} months.</source>
        <translation>Du vinner efter {n} månader.</translation>
    </message>
    <message>
        <source>You share the victory with {names} in month {month}.</source>
        <translation>Du delar segern med {names} i månad {month}.</translation>
    </message>
    <message>
        <source>{names} wins in month {month}.</source>
        <translation>{names} vinner i månad {month}.</translation>
    </message>
    <message>
        <source>{names} share the victory in month {month}.</source>
        <translation>{names} delar segern i månad {month}.</translation>
    </message>
    <message>
        <source>The long winter is over, and all who kept their flagships win.</source>
        <translation>Den långa vintern är över, och alla som har sitt flaggskepp kvar vinner.</translation>
    </message>
    <message>
        <source>The last month is over, and all who kept their flagships win.</source>
        <translation>Sista månaden är slut, och alla som har sitt flaggskepp kvar vinner.</translation>
    </message>
    <message>
        <source>The long winter is over, and the best score decides.</source>
        <translation>Den långa vintern är över, och högsta poäng avgör.</translation>
    </message>
    <message>
        <source>The last month is over, and the best score decides.</source>
        <translation>Sista månaden är över, och högsta poäng avgör.</translation>
    </message>
</context>
<context>
    <name>TalismanHowToPlay</name>
    <message>
        <source>Take cities</source>
        <translation>Inta städer</translation>
    </message>
    <message>
        <source>Click a dragon, then right-click a free city. Cities pay the taxes that feed it.</source>
        <translation>Klicka på en drake och högerklicka på en fri stad. Städernas skatt ger draken mat.</translation>
    </message>
    <message>
        <source>Hatch eggs</source>
        <translation>Kläck ägg</translation>
    </message>
    <message>
        <source>Fill the nests under Eggs. More heat is faster, but dearer, and hatches weaker.</source>
        <translation>Fyll redena under Ägg. Mer värme går fortare, men är dyrare och ger svagare drakar.</translation>
    </message>
    <message>
        <source>Learn spells</source>
        <translation>Lär dig magi</translation>
    </message>
    <message>
        <source>Choose a spell and a budget under Research. Once learnt, cast it under Spells.</source>
        <translation>Välj besvärjelse och budget under Forskning. När du kan den kastar du den under Magi.</translation>
    </message>
    <message>
        <source>Hunt the parts</source>
        <translation>Jaga delarna</translation>
    </message>
    <message>
        <source>When a part wakes, send dragons to open land. Their clues shade your map.</source>
        <translation>Skicka ut drakar i vildmarken när en del vaknar. Deras ledtrådar färgar kartan.</translation>
    </message>
    <message>
        <source>Hold all three parts of the Talisman to win. Lose your home city, and you are out.</source>
        <translation>Samla Talismanens alla tre delar för att vinna. Förlorar du din hemstad är du ute.</translation>
    </message>
    <message>
        <source>Everyone plans at once, and orders stand until changed. Press Ready when done.</source>
        <translation>Alla planerar samtidigt, och order gäller tills de ändras. Tryck på Klar när du är färdig.</translation>
    </message>
    <message>
        <source>The Realm screen opens this card again.</source>
        <translation>Du kan öppna kortet igen under Rike.</translation>
    </message>
    <message>
        <source>The last flagship standing wins. Lose yours, or your home city, and you are out.</source>
        <translation>Sista flaggskeppet vinner. Förlorar du ditt, eller din hemstad, är du ute.</translation>
    </message>
    <message>
        <source>Keep guards beside yours. Find a rival's, and send several dragons at once.</source>
        <translation>Ha vakter hos ditt eget. Hitta en rivals och skicka flera drakar på en gång.</translation>
    </message>
    <message>
        <source>Hunt flagships</source>
        <translation>Jaga flaggskepp</translation>
    </message>
    <message>
        <source>Gather the Talisman, or outlast every rival. Lose flagship or home, and you are out.</source>
        <translation>Samla Talismanen eller överlev alla rivaler. Faller flaggskepp eller hemstad är du ute.</translation>
    </message>
</context>
<context>
    <name>TalismanTable</name>
    <message>
        <source>Realm</source>
        <translation>Rike</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Eggs</source>
        <translation>Ägg</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Forskning</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Magi</translation>
    </message>
    <message>
        <source>Council</source>
        <translation>Rådet</translation>
    </message>
    <message>
        <source>Your last changes on this screen came too late. Please make them again.</source>
        <translation>Dina senaste ändringar på den här skärmen kom för sent. Gör om dem.</translation>
    </message>
</context>
<context>
    <name>TeamCard</name>
    <message>
        <source>Score {0}. Roosts: {1}. Mines: {2}. Villages: {3}. Towers: {4}.</source>
        <translation>Poäng {0}. Nästen: {1}. Gruvor: {2}. Byar: {3}. Torn: {4}.</translation>
    </message>
</context>
<context>
    <name>Temper</name>
    <message>
        <source>Stealth</source>
        <translation>Smygande</translation>
    </message>
    <message>
        <source>Courage</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>On plains it flies {areas} areas a month, and a rival there spots it {chance}% of the time.</source>
        <translation>Över slätt flyger den {areas} rutor i månaden, och en rival där upptäcker den i {chance}% av fallen.</translation>
    </message>
    <message>
        <source>It fights to the death.</source>
        <translation>Den slåss till döden.</translation>
    </message>
    <message>
        <source>It flees at {left} health, and has only {health}: it would leave after one round.</source>
        <translation>Den flyr vid {left} hälsa och har bara {health}: den skulle ge sig av efter en stridsrunda.</translation>
    </message>
    <message>
        <source>It flees toward home at {left} health of {full}, unless it is defending home.</source>
        <translation>Den flyr hemåt vid {left} hälsa av {full}, om den inte försvarar hemmet.</translation>
    </message>
    <message>
        <source>Pace {areas} · spotted {chance}% · flees at {left}</source>
        <translation>Fart {areas} · syns {chance}% · flyr vid {left}</translation>
    </message>
    <message>
        <source>Pace {areas} · spotted {chance}% · never flees</source>
        <translation>Fart {areas} · syns {chance}% · flyr aldrig</translation>
    </message>
</context>
<context>
    <name>Thrift</name>
    <message>
        <source>raise low taxes</source>
        <translation>höj låga skatter</translation>
    </message>
    <message>
        <source>invest less</source>
        <translation>investera mindre</translation>
    </message>
    <message>
        <source>spend less on research</source>
        <translation>lägg mindre på forskning</translation>
    </message>
    <message>
        <source>lower the heat</source>
        <translation>sänk värmen</translation>
    </message>
    <message>
        <source>send idle dragons from home</source>
        <translation>sänd ut sysslolösa drakar</translation>
    </message>
    <message>
        <source>buy and give nothing</source>
        <translation>avstå från köp och gåvor</translation>
    </message>
</context>
<context>
    <name>Throne</name>
    <message>
        <source>Plains</source>
        <translation>Slätt</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>By</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stad</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Skog</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Berg</translation>
    </message>
    <message>
        <source>Swamp</source>
        <translation>Träsk</translation>
    </message>
    <message>
        <source>Crag</source>
        <translation>Klippa</translation>
    </message>
    <message>
        <source>Many people</source>
        <translation>Mycket folk</translation>
    </message>
    <message>
        <source>Recruits</source>
        <translation>Värvar</translation>
    </message>
    <message>
        <source>Recruits, earns</source>
        <translation>Värvar, ger kraft</translation>
    </message>
    <message>
        <source>Hides troops</source>
        <translation>Döljer soldater</translation>
    </message>
    <message>
        <source>Turns some back</source>
        <translation>Hejdar några</translation>
    </message>
    <message>
        <source>May swallow one</source>
        <translation>Kan sluka en</translation>
    </message>
    <message>
        <source>No way through</source>
        <translation>Ingen väg fram</translation>
    </message>
    <message>
        <source>troops unknown</source>
        <translation>okänt antal</translation>
    </message>
    <message>
        <source>no troops</source>
        <translation>inga soldater</translation>
    </message>
    <message>
        <source>1 troop</source>
        <translation>1 soldat</translation>
    </message>
    <message>
        <source>{n} troops</source>
        <translation>{n} soldater</translation>
    </message>
</context>
<context>
    <name>ThroneEnding</name>
    <message>
        <source>Every player’s cities, land, troops and income</source>
        <translation>Alla spelares städer, land, armé och inkomst</translation>
    </message>
    <message>
        <source>The whole game again, with the forests laid open</source>
        <translation>Hela spelet igen, med insyn i skogarna</translation>
    </message>
    <message>
        <source>fell at {time}</source>
        <translation>föll efter {time}</translation>
    </message>
    <message>
        <source>Time is up, and the best score decides.</source>
        <translation>Tiden är ute, och högsta poäng avgör.</translation>
    </message>
    <message>
        <source>Every rival city has fallen.</source>
        <translation>Alla rivalers städer har fallit.</translation>
    </message>
    <message>
        <source>{names} takes the throne at {time}.</source>
        <translation>{names} tar tronen efter {time}.</translation>
    </message>
    <message>
        <source>{names} share the throne at {time}.</source>
        <translation>{names} delar tronen efter {time}.</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>Ingen vinner.</translation>
    </message>
</context>
<context>
    <name>ThroneHowToPlay</name>
    <message>
        <source>Recruit</source>
        <translation>Värva</translation>
    </message>
    <message>
        <source>Click a town or city of yours whenever its ring is green.</source>
        <translation>Klicka på dina byar och städer så fort ringen är grön.</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marschera</translation>
    </message>
    <message>
        <source>Drag troops to any square. Every step costs points. The wheel sets how many go.</source>
        <translation>Dra soldater till valfri ruta. Varje steg kostar kraft. Mushjulet väljer hur många som går.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bygg</translation>
    </message>
    <message>
        <source>Take free towns, and build them into cities. Each city earns more points.</source>
        <translation>Ta fria byar och bygg ut dem till städer. Varje stad ger mer kraft.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Anfall</translation>
    </message>
    <message>
        <source>Drag on to a rival, and see the odds before you let go. Forests hide their troops.</source>
        <translation>Dra till en rival och se oddsen innan du släpper. Skogar döljer soldater.</translation>
    </message>
    <message>
        <source>Take every rival city to win. Lose your last city, and you are out.</source>
        <translation>Ta alla rivalers städer för att vinna. Förlorar du din sista stad är du ute.</translation>
    </message>
    <message>
        <source>There are no turns: a move happens the moment that you make it.</source>
        <translation>Det finns inga rundor: ett drag sker i samma stund som du gör det.</translation>
    </message>
    <message>
        <source>The game waits for you only while you play against bots alone.</source>
        <translation>Spelet väntar på dig bara när du spelar ensam mot bottar.</translation>
    </message>
</context>
<context>
    <name>ThroneKeys</name>
    <message>
        <source>Arrows, H J K L</source>
        <translation>Pilar, H J K L</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Flytta markören</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mellanslag</translation>
    </message>
    <message>
        <source>Pick up troops</source>
        <translation>Ta upp soldater</translation>
    </message>
    <message>
        <source>Send them to the cursor</source>
        <translation>Skicka dem till markören</translation>
    </message>
    <message>
        <source>How many go</source>
        <translation>Hur många som går</translation>
    </message>
    <message>
        <source>All go, and wait for points</source>
        <translation>Alla går, och väntar på kraft</translation>
    </message>
    <message>
        <source>Put them down</source>
        <translation>Släpp dem</translation>
    </message>
    <message>
        <source>Halt the march here, or all</source>
        <translation>Stoppa marschen här, eller alla</translation>
    </message>
    <message>
        <source>Next army</source>
        <translation>Nästa armé</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>Värva</translation>
    </message>
    <message>
        <source>Next green ring</source>
        <translation>Nästa gröna ring</translation>
    </message>
    <message>
        <source>Build a city</source>
        <translation>Bygg en stad</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Riv</translation>
    </message>
    <message>
        <source>Next city</source>
        <translation>Nästa stad</translation>
    </message>
    <message>
        <source>Zoom a large board</source>
        <translation>Zooma ett stort bräde</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Chatta</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Lämna</translation>
    </message>
    <message>
        <source>Your troops</source>
        <translation>Dina soldater</translation>
    </message>
    <message>
        <source>Your realm</source>
        <translation>Ditt rike</translation>
    </message>
</context>
<context>
    <name>ThroneTable</name>
    <message>
        <source>{name} has taken your last city.</source>
        <translation>{name} har tagit din sista stad.</translation>
    </message>
    <message>
        <source>Too early: nobody came.</source>
        <translation>För tidigt: ingen kom.</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>The time on show</source>
        <translation>Tidpunkten som visas</translation>
    </message>
    <message>
        <source>Drag, or use the arrow keys, Home and End</source>
        <translation>Dra, eller använd piltangenterna, Home och End</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Ett steg bakåt</translation>
    </message>
    <message>
        <source>One step on</source>
        <translation>Ett steg framåt</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>TlsTransport</name>
    <message>
        <source>Its certificate names no server.</source>
        <translation>Dess certifikat anger ingen server.</translation>
    </message>
</context>
<context>
    <name>TollCard</name>
    <message>
        <source>Let pass</source>
        <translation>Släpp förbi</translation>
    </message>
    <message>
        <source>Take nothing from their crates.</source>
        <translation>Ta inget ur deras lådor.</translation>
    </message>
    <message>
        <source>Tariff</source>
        <translation>Tull</translation>
    </message>
    <message>
        <source>Take a share of each crate that passes.</source>
        <translation>Ta en del av varje låda som passerar.</translation>
    </message>
    <message>
        <source>Seize</source>
        <translation>Beslagta</translation>
    </message>
    <message>
        <source>Lay an embargo on them, and take every crate.</source>
        <translation>Inför embargo mot dem, och ta varje låda.</translation>
    </message>
    <message>
        <source>Under an embargo or at war, each of you seizes the other's crates.</source>
        <translation>Under embargo eller i krig beslagtar ni varandras lådor.</translation>
    </message>
    <message>
        <source>An embargo begins as the turn ends. It closes the market between you, lets them seize yours, and is lifted only if they agree.</source>
        <translation>Ett embargo börjar när rundan slutar. Det stänger marknaden mellan er, låter dem beslagta dina lådor, och hävs bara om de går med på det.</translation>
    </message>
    <message>
        <source>You take {percent}% of each crate, once. They are told who took it.</source>
        <translation>Du tar {percent}% av varje låda, en gång. De får veta vem som tog det.</translation>
    </message>
    <message>
        <source>You take nothing. A tariff would take {percent}% of each crate.</source>
        <translation>Du tar inget. En tull skulle ta {percent}% av varje låda.</translation>
    </message>
    <message>
        <source>You stop crates on the green squares: near your soldiers by land and your ships by sea (reach {near}), and round a colony with a fort (reach {far}).</source>
        <translation>Du stoppar lådor på de gröna rutorna: nära dina soldater till lands och dina skepp till havs (räckvidd {near}), och runt en koloni med fort (räckvidd {far}).</translation>
    </message>
    <message>
        <source>The crates of {nation}</source>
        <translation>Lådor från {nation}</translation>
    </message>
    <message>
        <source>To the nations</source>
        <translation>Till nationerna</translation>
    </message>
</context>
<context>
    <name>Toolbox</name>
    <message>
        <source>Prospect first</source>
        <translation>Leta guld först</translation>
    </message>
    <message>
        <source>No shore</source>
        <translation>Ingen strand</translation>
    </message>
    <message>
        <source>All searched</source>
        <translation>Allt genomsökt</translation>
    </message>
    <message>
        <source>No space</source>
        <translation>Ingen plats</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Battles</source>
        <translation>Strider</translation>
    </message>
    <message>
        <source>Discoveries</source>
        <translation>Upptäckter</translation>
    </message>
    <message>
        <source>T{turn}</source>
        <translation>R{turn}</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>Början</translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation>Runda {turn}</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Förluster</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Faror</translation>
    </message>
    <message>
        <source>The Talisman</source>
        <translation>Talismanen</translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation>Ute ur spelet</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>Framgångar</translation>
    </message>
    <message>
        <source>Other news</source>
        <translation>Övrigt nytt</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Rutin</translation>
    </message>
</context>
<context>
    <name>Trade</name>
    <message>
        <source>Cancel another trade, or raise the city centre.</source>
        <translation>Stryk en annan affär, eller bygg ut centrum.</translation>
    </message>
    <message>
        <source>No explored route</source>
        <translation>Ingen utforskad rutt</translation>
    </message>
    <message>
        <source>Explore the land between them, or give both a dock and explore the sea between.</source>
        <translation>Utforska landet mellan dem, eller ge båda en hamn och utforska havet emellan.</translation>
    </message>
    <message>
        <source>Needs a dock</source>
        <translation>Kräver en hamn</translation>
    </message>
    <message>
        <source>Build one on the ocean beside the colony.</source>
        <translation>Bygg en på havet intill kolonin.</translation>
    </message>
    <message>
        <source>Sail a ship from the dock to the marked square, to chart the way.</source>
        <translation>Segla ett skepp från hamnen till den markerade rutan, så kartläggs vägen.</translation>
    </message>
    <message>
        <source>You are independent</source>
        <translation>Du är självständig</translation>
    </message>
    <message>
        <source>The tribes and the market are still open to you.</source>
        <translation>Stammarna och marknaden är fortfarande öppna för dig.</translation>
    </message>
    <message>
        <source>Too far away</source>
        <translation>För långt bort</translation>
    </message>
    <message>
        <source>Trade from a colony within {reach} squares of their range, or found one.</source>
        <translation>Handla från en koloni inom {reach} rutor från deras marker, eller grunda en.</translation>
    </message>
    <message>
        <source>Hostile</source>
        <translation>Fientlig</translation>
    </message>
    <message>
        <source>A church nearby may win them over, and an attack is forgiven in time.</source>
        <translation>En kyrka i närheten kan vinna över dem, och ett anfall förlåts med tiden.</translation>
    </message>
    <message>
        <source>At war</source>
        <translation>I krig</translation>
    </message>
    <message>
        <source>Make peace with them first.</source>
        <translation>Slut fred med dem först.</translation>
    </message>
    <message>
        <source>Under embargo</source>
        <translation>Under embargo</translation>
    </message>
    <message>
        <source>Agree with them to lift it.</source>
        <translation>Kom överens med dem om att häva det.</translation>
    </message>
    <message>
        <source>Not on your map</source>
        <translation>Inte på din karta</translation>
    </message>
    <message>
        <source>Explore until you find their colony, or share charts as friends.</source>
        <translation>Utforska tills du hittar deras koloni, eller dela kartor som vänner.</translation>
    </message>
    <message>
        <source>No operations left</source>
        <translation>Inga handelsdrag kvar</translation>
    </message>
    <message>
        <source>No operations left there</source>
        <translation>Inga handelsdrag kvar där</translation>
    </message>
    <message>
        <source>Nothing in store</source>
        <translation>Inget i förråd</translation>
    </message>
    <message>
        <source>Choose another commodity.</source>
        <translation>Välj en annan resurs.</translation>
    </message>
    <message>
        <source>No gold</source>
        <translation>Inget guld</translation>
    </message>
    <message>
        <source>Sell something, or fetch gold from another colony.</source>
        <translation>Sälj något, eller hämta guld från en annan koloni.</translation>
    </message>
    <message>
        <source>Too little to sell</source>
        <translation>För lite att sälja</translation>
    </message>
    <message>
        <source>Sell more at once.</source>
        <translation>Sälj mer på en gång.</translation>
    </message>
    <message>
        <source>Too many offers</source>
        <translation>För många bud</translation>
    </message>
    <message>
        <source>Withdraw one, and post this next turn.</source>
        <translation>Dra tillbaka ett, och lägg det här nästa runda.</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Besvarat</translation>
    </message>
    <message>
        <source>Click your answer among the orders to change it.</source>
        <translation>Klicka på ditt svar bland orderna för att ändra det.</translation>
    </message>
    <message>
        <source>{colony} has no site for one, but can send its wares to a colony on the coast.</source>
        <translation>{colony} har ingen plats för en, men kan skicka sina varor till en koloni vid kusten.</translation>
    </message>
    <message>
        <source>That tribe is both hostile and too far from the colony.</source>
        <translation>Stammen är både fientlig och för långt från kolonin.</translation>
    </message>
    <message>
        <source>At most {most}: the city centre handles no more at once.</source>
        <translation>Högst {most}: centrum klarar inte mer på en gång.</translation>
    </message>
    <message>
        <source>At most {most}: the other colony has the smaller city centre.</source>
        <translation>Högst {most}: den andra kolonin har ett mindre centrum.</translation>
    </message>
    <message>
        <source>At most {most}: the tribe trades no more this turn.</source>
        <translation>Högst {most}: stammen handlar inte mer den här rundan.</translation>
    </message>
    <message>
        <source>At most {most}: that is the whole offer.</source>
        <translation>Högst {most}: det är hela budet.</translation>
    </message>
    <message>
        <source>At most {most}: that is all that is left in store.</source>
        <translation>Högst {most}: mer finns inte kvar i förråd.</translation>
    </message>
    <message>
        <source>At most {most}: the gold goes no further.</source>
        <translation>Högst {most}: guldet räcker inte längre.</translation>
    </message>
    <message>
        <source>At most {most} in one trade.</source>
        <translation>Högst {most} i en affär.</translation>
    </message>
    <message>
        <source>{price} for {lot}</source>
        <translation>{price} för {lot}</translation>
    </message>
    <message>
        <source>{nation} sells {cargo}</source>
        <translation>{nation} säljer {cargo}</translation>
    </message>
    <message>
        <source>{nation} buys {cargo}</source>
        <translation>{nation} köper {cargo}</translation>
    </message>
    <message>
        <source>The mother country</source>
        <translation>Moderlandet</translation>
    </message>
    <message>
        <source>The {tribe}</source>
        <translation>Stammen {tribe}</translation>
    </message>
    <message>
        <source>Post an offer</source>
        <translation>Lägg ett bud</translation>
    </message>
    <message>
        <source>To buy or sell, at your price</source>
        <translation>Köp eller sälj till ditt pris</translation>
    </message>
    <message>
        <source>Nearby, and takes no operation</source>
        <translation>Nära, och kostar inget handelsdrag</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>stängt</translation>
    </message>
    <message>
        <source>Yours, and being withdrawn</source>
        <translation>Ditt, och dras tillbaka</translation>
    </message>
    <message>
        <source>Yours, until turn {turn}</source>
        <translation>Ditt, till runda {turn}</translation>
    </message>
    <message>
        <source>Sells {cargo}</source>
        <translation>Säljer {cargo}</translation>
    </message>
    <message>
        <source>Buys {cargo}</source>
        <translation>Köper {cargo}</translation>
    </message>
    <message>
        <source>Sell {cargo}</source>
        <translation>Sälj {cargo}</translation>
    </message>
    <message>
        <source>Buy {cargo}</source>
        <translation>Köp {cargo}</translation>
    </message>
    <message>
        <source>Send {cargo}</source>
        <translation>Skicka {cargo}</translation>
    </message>
    <message>
        <source>market, {rate}</source>
        <translation>marknaden, {rate}</translation>
    </message>
    <message>
        <source>mother country</source>
        <translation>moderlandet</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>väntar</translation>
    </message>
    <message>
        <source>once</source>
        <translation>en gång</translation>
    </message>
    <message>
        <source>only {n} now</source>
        <translation>bara {n} nu</translation>
    </message>
    <message>
        <source>offer</source>
        <translation>bud</translation>
    </message>
    <message>
        <source>every turn</source>
        <translation>varje runda</translation>
    </message>
    <message>
        <source>too late</source>
        <translation>för sent</translation>
    </message>
    <message>
        <source>turn {turn}</source>
        <translation>runda {turn}</translation>
    </message>
    <message>
        <source>Bought {cargo}</source>
        <translation>Köpte {cargo}</translation>
    </message>
    <message>
        <source>Sold {cargo}</source>
        <translation>Sålde {cargo}</translation>
    </message>
    <message>
        <source>Offer taken up</source>
        <translation>Budet antogs</translation>
    </message>
    <message>
        <source>Offer lapsed</source>
        <translation>Budet förföll</translation>
    </message>
    <message>
        <source>Offer withdrawn</source>
        <translation>Budet drogs tillbaka</translation>
    </message>
    <message>
        <source>Offer lost</source>
        <translation>Budet gick förlorat</translation>
    </message>
    <message>
        <source>{colony}, with {cargo} left</source>
        <translation>{colony}, med {cargo} kvar</translation>
    </message>
    <message>
        <source>Their crates pass freely</source>
        <translation>Deras lådor passerar fritt</translation>
    </message>
    <message>
        <source>Their crates pay a tariff</source>
        <translation>Deras lådor betalar tull</translation>
    </message>
    <message>
        <source>Their crates are seized</source>
        <translation>Deras lådor beslagtas</translation>
    </message>
    <message>
        <source>all</source>
        <translation>allt</translation>
    </message>
    <message>
        <source>From {sender}</source>
        <translation>Från {sender}</translation>
    </message>
    <message>
        <source>From the mother country</source>
        <translation>Från moderlandet</translation>
    </message>
    <message>
        <source>From the {sender}</source>
        <translation>Från stammen {sender}</translation>
    </message>
    <message>
        <source>From {nation}, by the market</source>
        <translation>Från {nation}, via marknaden</translation>
    </message>
    <message>
        <source>A tariff paid by {nation}</source>
        <translation>Tull betald av {nation}</translation>
    </message>
    <message>
        <source>Seized from {nation}</source>
        <translation>Beslag från {nation}</translation>
    </message>
    <message>
        <source>Mother country</source>
        <translation>Moderlandet</translation>
    </message>
    <message>
        <source>Tariff on {nation}</source>
        <translation>Tull mot {nation}</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>inget</translation>
    </message>
    <message>
        <source>One turn by sea</source>
        <translation>En runda till havs</translation>
    </message>
    <message>
        <source>{n} turns by sea</source>
        <translation>{n} rundor till havs</translation>
    </message>
    <message>
        <source>One turn by land</source>
        <translation>En runda till lands</translation>
    </message>
    <message>
        <source>{n} turns by land</source>
        <translation>{n} rundor till lands</translation>
    </message>
</context>
<context>
    <name>TradeScreen</name>
    <message>
        <source>Crates under way</source>
        <translation>Lådor på väg</translation>
    </message>
    <message>
        <source>Nothing is on its way.</source>
        <translation>Inget är på väg.</translation>
    </message>
    <message>
        <source>Market results</source>
        <translation>Utfall på marknaden</translation>
    </message>
    <message>
        <source>No offer of yours has been answered yet.</source>
        <translation>Inget av dina bud har fått svar än.</translation>
    </message>
</context>
<context>
    <name>TradeTopics</name>
    <message>
        <source>Level {level}: {operations} of up to {quantity}</source>
        <translation>Nivå {level}: {operations} om högst {quantity}</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>A colony trades with your other colonies, the mother country, tribes nearby and, on the market, other nations. It pays as the turn ends, before its jobs, and what it gets comes in crates.</source>
        <translation>En koloni handlar med dina andra kolonier, moderlandet, stammar i närheten och, på marknaden, andra nationer. Den betalar när rundan slutar, före sina jobb, och det den får kommer i lådor.</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Handelsdrag</translation>
    </message>
    <message>
        <source>Each trade takes one of the turn's operations, and one at each end between your own colonies. The smaller city centre caps the quantity.</source>
        <translation>Varje affär kostar ett av rundans handelsdrag, och ett i varje ände mellan dina egna kolonier. Det mindre centrumet begränsar mängden.</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Rutter</translation>
    </message>
    <message>
        <source>Two colonies need an explored route: by land between centres, or by sea between docks.</source>
        <translation>Två kolonier behöver en utforskad rutt: till lands mellan centrum, eller till havs mellan hamnar.</translation>
    </message>
    <message>
        <source>{land} squares a turn by land, and {sea} by sea</source>
        <translation>{land} rutor per runda till lands, och {sea} till havs</translation>
    </message>
    <message>
        <source>Standing trades</source>
        <translation>Stående affärer</translation>
    </message>
    <message>
        <source>A direct trade can repeat in every turn. It shrinks to what the stores allow, and waits while it cannot be made.</source>
        <translation>En direkt affär kan upprepas varje runda. Den krymper till vad förråden räcker till, och väntar medan den inte kan göras.</translation>
    </message>
    <message>
        <source>Trade with home</source>
        <translation>Handel med moderlandet</translation>
    </message>
    <message>
        <source>The mother country trades any quantity until you declare independence. It takes a dock, and an explored sea route to where your first ship started. Turns added by the crossing: {turns}.</source>
        <translation>Moderlandet handlar med vilken mängd som helst tills du utropar självständighet. Det kräver en hamn, och en utforskad sjöväg till platsen där ditt första skepp började. Extra rundor för överfarten: {turns}.</translation>
    </message>
    <message>
        <source>Trade with tribes</source>
        <translation>Handel med stammar</translation>
    </message>
    <message>
        <source>A tribe that is not hostile trades with colonies within {reach} squares of its range, and it takes no operation. It trades {most} a turn with each, or up to {converted} once converted.</source>
        <translation>En stam som inte är fientlig handlar med kolonier inom {reach} rutor från sina marker, och det kostar inget handelsdrag. Den handlar {most} per runda med var och en, eller upp till {converted} när den är omvänd.</translation>
    </message>
    <message>
        <source>You buy {lot} for {price} gold.</source>
        <translation>Du köper {lot} för {price} guld.</translation>
    </message>
    <message>
        <source>They have none to sell.</source>
        <translation>De har inget att sälja.</translation>
    </message>
    <message>
        <source>You sell {lot} for {price} gold.</source>
        <translation>Du säljer {lot} för {price} guld.</translation>
    </message>
    <message>
        <source>They do not buy it.</source>
        <translation>De köper inte sådant.</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>Marknaden</translation>
    </message>
    <message>
        <source>Nations trade by posting offers and answering them. Each takes one operation.</source>
        <translation>Nationer handlar genom att lägga bud och svara på dem. Vart och ett kostar ett handelsdrag.</translation>
    </message>
    <message>
        <source>Posting</source>
        <translation>Att lägga bud</translation>
    </message>
    <message>
        <source>The market holds what you promise. The offer can be answered for {turns} turns, from the next, and a nation may have {most}.</source>
        <translation>Marknaden håller det du lovar. Budet kan besvaras i {turns} rundor, från och med nästa, och en nation får ha {most}.</translation>
    </message>
    <message>
        <source>Answering</source>
        <translation>Att svara</translation>
    </message>
    <message>
        <source>Take some or all of an offer at its price, by a route that you have explored. Those who together ask for more than there is share it equally.</source>
        <translation>Ta hela budet eller en del till dess pris, längs en rutt som du har utforskat. De som tillsammans ber om mer än det finns delar lika.</translation>
    </message>
    <message>
        <source>Withdrawing</source>
        <translation>Att dra tillbaka</translation>
    </message>
    <message>
        <source>That turn's answers are still met, and the rest goes back to your stores.</source>
        <translation>Den rundans svar gäller ändå, och resten går tillbaka till dina förråd.</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Fiender</translation>
    </message>
    <message>
        <source>An embargo or a war closes the market between two nations.</source>
        <translation>Embargo eller krig stänger marknaden mellan två nationer.</translation>
    </message>
    <message>
        <source>Crates and tolls</source>
        <translation>Lådor och tullar</translation>
    </message>
    <message>
        <source>A crate can be stopped near a nation's soldiers by land or ships by sea (reach {near}), and round a colony with a fort (reach {far}). What is taken goes to the taker's nearest colony.</source>
        <translation>En låda kan stoppas nära en nations soldater till lands eller skepp till havs (räckvidd {near}), och runt en koloni med fort (räckvidd {far}). Det som tas går till den nationens närmaste koloni.</translation>
    </message>
    <message>
        <source>Tariffs</source>
        <translation>Tullar</translation>
    </message>
    <message>
        <source>You may take {percent}% of each crate, once, from a nation that you have no treaty with.</source>
        <translation>Du får ta {percent}% av varje låda, en gång, från en nation som du inte har fördrag med.</translation>
    </message>
    <message>
        <source>Seizure</source>
        <translation>Beslag</translation>
    </message>
    <message>
        <source>Under an embargo or at war, the whole crate is taken.</source>
        <translation>Under embargo eller i krig tas hela lådan.</translation>
    </message>
    <message>
        <source>Escorts</source>
        <translation>Eskort</translation>
    </message>
    <message>
        <source>Nobody stops a crate on a square that its owner watches too.</source>
        <translation>Ingen stoppar en låda på en ruta som också dess ägare bevakar.</translation>
    </message>
    <message>
        <source>A fallen colony</source>
        <translation>En fallen koloni</translation>
    </message>
    <message>
        <source>Its crates go on to your nearest one, and what the market held for it is lost.</source>
        <translation>Dess lådor går vidare till din närmaste, och det som marknaden höll åt den går förlorat.</translation>
    </message>
</context>
<context>
    <name>Treasury</name>
    <message>
        <source>Treasury at this heat</source>
        <translation>Guld vid denna värme</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Nu</translation>
    </message>
</context>
<context>
    <name>Treaty</name>
    <message>
        <source>War and peace</source>
        <translation>Krig och fred</translation>
    </message>
    <message>
        <source>Fallen</source>
        <translation>Fallet</translation>
    </message>
    <message>
        <source>This realm is out of the game.</source>
        <translation>Det här riket är ute ur spelet.</translation>
    </message>
    <message>
        <source>Out of the game</source>
        <translation>Ute ur spelet</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spelar</translation>
    </message>
    <message>
        <source>War and peace are known only to the two whom they concern.</source>
        <translation>Krig och fred är bara kända för de två det gäller.</translation>
    </message>
    <message>
        <source>You share your charts and your sight, never fight, and win together.</source>
        <translation>Ni delar kartor och sikt, strider aldrig och vinner tillsammans.</translation>
    </message>
    <message>
        <source>Trade pact</source>
        <translation>Handelsavtal</translation>
    </message>
    <message>
        <source>Friendship</source>
        <translation>Vänskap</translation>
    </message>
    <message>
        <source>Alliance</source>
        <translation>Allians</translation>
    </message>
    <message>
        <source>No embargo</source>
        <translation>Inget embargo</translation>
    </message>
    <message>
        <source>Also: either may attack, and bar the other’s way.</source>
        <translation>Dessutom: båda får anfalla, och spärra vägen för den andra.</translation>
    </message>
    <message>
        <source>No market trade, and crates may be seized.</source>
        <translation>Ingen handel på marknaden, och lådor kan beslagtas.</translation>
    </message>
    <message>
        <source>Market trade, with tariffs if either levies them.</source>
        <translation>Handel på marknaden, med tull om någon tar ut den.</translation>
    </message>
    <message>
        <source>Market trade, and no tariffs on each other.</source>
        <translation>Handel på marknaden, utan tullar mellan er.</translation>
    </message>
    <message>
        <source>Also: you share your charts.</source>
        <translation>Dessutom: ni delar kartor.</translation>
    </message>
    <message>
        <source>Also: each sees all that the other sees.</source>
        <translation>Dessutom: båda ser allt som den andra ser.</translation>
    </message>
    <message>
        <source>You cannot trade on the market, and either may seize the other’s crates. Neither can attack.</source>
        <translation>Ni kan inte handla på marknaden, och får beslagta varandras lådor. Ingen av er kan anfalla.</translation>
    </message>
    <message>
        <source>Neither of you can attack the other. A declaration of war gives one turn’s warning.</source>
        <translation>Ingen av er kan anfalla den andra. En krigsförklaring ger en rundas förvarning.</translation>
    </message>
    <message>
        <source>You trade on the market, and neither levies a tariff on the other’s crates.</source>
        <translation>Ni handlar på marknaden, och tar ingen tull på varandras lådor.</translation>
    </message>
    <message>
        <source>You share your charts, and levy no tariffs on each other. What is charted is never forgotten.</source>
        <translation>Ni delar kartor, och tar ingen tull av varandra. Det som är kartlagt glöms aldrig.</translation>
    </message>
    <message>
        <source>Each of you sees every unit and colony that the other sees, shares charts, and levies no tariffs.</source>
        <translation>Ni ser varje enhet och koloni som den andra ser, delar kartor och tar ingen tull.</translation>
    </message>
    <message>
        <source>Royal Army</source>
        <translation>Kungens armé</translation>
    </message>
    <message>
        <source>Declare war</source>
        <translation>Förklara krig</translation>
    </message>
    <message>
        <source>They are told as this turn ends, and from the next either of you may attack. The war lasts until you both want peace.</source>
        <translation>De får veta det när rundan slutar, och från nästa får ni båda anfalla. Kriget varar tills båda vill ha fred.</translation>
    </message>
    <message>
        <source>The war goes on until you accept.</source>
        <translation>Kriget fortsätter tills du godtar.</translation>
    </message>
    <message>
        <source>Accept peace</source>
        <translation>Godta fred</translation>
    </message>
    <message>
        <source>Peace begins as this turn ends, unless they withdraw. This turn’s attacks are still made, and each keeps what it has taken.</source>
        <translation>Freden börjar när rundan slutar, om de inte ångrar sig. Rundans anfall görs ändå, och var och en behåller det den har tagit.</translation>
    </message>
    <message>
        <source>Your offer stands, and the war goes on until they accept it.</source>
        <translation>Ditt anbud gäller, och kriget fortsätter tills de godtar det.</translation>
    </message>
    <message>
        <source>The war goes on, even if they accept in this turn.</source>
        <translation>Kriget fortsätter, även om de godtar i den här rundan.</translation>
    </message>
    <message>
        <source>Either of you may attack the other’s units, and take or burn its colonies.</source>
        <translation>Ni får båda anfalla den andras enheter och inta eller bränna dess kolonier.</translation>
    </message>
    <message>
        <source>Offer peace</source>
        <translation>Erbjud fred</translation>
    </message>
    <message>
        <source>They are told as this turn ends. The war goes on until they accept, and each keeps what it has taken.</source>
        <translation>De får veta det när rundan slutar. Kriget fortsätter tills de godtar, och var och en behåller det den har tagit.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Ta tillbaka</translation>
    </message>
    <message>
        <source>This nation has fallen.</source>
        <translation>Den här nationen har fallit.</translation>
    </message>
    <message>
        <source>Your treaty with them is broken.</source>
        <translation>Ditt fördrag med dem bryts.</translation>
    </message>
    <message>
        <source>Declaring war</source>
        <translation>Förklarar krig</translation>
    </message>
    <message>
        <source>War begins as this turn ends. Until then they know nothing of it.</source>
        <translation>Kriget börjar när rundan slutar. Till dess vet de ingenting.</translation>
    </message>
    <message>
        <source>Accepting peace</source>
        <translation>Godtar fred</translation>
    </message>
    <message>
        <source>Peace begins as this turn ends, unless they withdraw.</source>
        <translation>Freden börjar när rundan slutar, om de inte ångrar sig.</translation>
    </message>
    <message>
        <source>They are told as this turn ends, and may offer again.</source>
        <translation>De får veta det när rundan slutar, och kan erbjuda igen.</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Avböj</translation>
    </message>
    <message>
        <source>It begins as this turn ends, unless they withdraw.</source>
        <translation>Det börjar när rundan slutar, om de inte drar sig ur.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Godta</translation>
    </message>
    <message>
        <source>The offer is void, even if they accept in this turn.</source>
        <translation>Erbjudandet gäller inte, även om de godtar det den här rundan.</translation>
    </message>
    <message>
        <source>They are told as this turn ends, and have {n} turns to answer.</source>
        <translation>De får veta det när rundan slutar, och har {n} rundor på sig att svara.</translation>
    </message>
    <message>
        <source>Offer: {level}</source>
        <translation>Erbjud: {level}</translation>
    </message>
    <message>
        <source>Embargo</source>
        <translation>Embargo</translation>
    </message>
    <message>
        <source>Step down</source>
        <translation>Trappa ned</translation>
    </message>
    <message>
        <source>This needs no answer, and begins as the turn ends. To rise again takes you both.</source>
        <translation>Det kräver inget svar, och börjar när rundan slutar. För att stiga igen måste båda vilja.</translation>
    </message>
    <message>
        <source>They are told as this turn ends.</source>
        <translation>De får veta det när rundan slutar.</translation>
    </message>
    <message>
        <source>Stepping down: {level}</source>
        <translation>Trappar ned: {level}</translation>
    </message>
    <message>
        <source>Refusing their offer</source>
        <translation>Avböjer deras erbjudande</translation>
    </message>
    <message>
        <source>Withdrawing your offer</source>
        <translation>Drar tillbaka anbudet</translation>
    </message>
    <message>
        <source>Offering: {level}</source>
        <translation>Erbjuder: {level}</translation>
    </message>
    <message>
        <source>Accepting: {level}</source>
        <translation>Godtar: {level}</translation>
    </message>
    <message>
        <source>It begins only if they accept.</source>
        <translation>Det gäller bara om de tackar ja.</translation>
    </message>
    <message>
        <source>They offer: {level}</source>
        <translation>De erbjuder: {level}</translation>
    </message>
    <message>
        <source>Answer by turn {turn}.</source>
        <translation>Svara senast runda {turn}.</translation>
    </message>
    <message>
        <source>You have offered: {level}</source>
        <translation>Du har erbjudit: {level}</translation>
    </message>
    <message>
        <source>They have until turn {turn} to answer.</source>
        <translation>De har till runda {turn} på sig att svara.</translation>
    </message>
    <message>
        <source>Offering peace</source>
        <translation>Erbjuder fred</translation>
    </message>
    <message>
        <source>They are told as this turn ends. The war goes on until they accept.</source>
        <translation>De får veta det när rundan slutar. Kriget fortsätter tills de godtar.</translation>
    </message>
    <message>
        <source>A truce is known only to the two who keep it.</source>
        <translation>En vapenvila är känd bara av de två som håller den.</translation>
    </message>
    <message>
        <source>Ally</source>
        <translation>Allierad</translation>
    </message>
    <message>
        <source>You never fight. Your parts count together, and you win together.</source>
        <translation>Ni strider aldrig. Era delar räknas ihop, och ni vinner tillsammans.</translation>
    </message>
    <message>
        <source>After a notice, the truce holds for this month and the next. Then you are at war.</source>
        <translation>Efter uppsägning gäller vapenvilan denna månad och nästa. Sedan är ni i krig.</translation>
    </message>
    <message>
        <source>Truce</source>
        <translation>Vapenvila</translation>
    </message>
    <message>
        <source>Your dragons do not fight.</source>
        <translation>Era drakar strider inte.</translation>
    </message>
    <message>
        <source>Break the truce</source>
        <translation>Bryt vapenvilan</translation>
    </message>
    <message>
        <source>They are told as the month ends.</source>
        <translation>Rivalen får veta det när månaden är slut.</translation>
    </message>
    <message>
        <source>Giving notice</source>
        <translation>Säger upp</translation>
    </message>
    <message>
        <source>Keep the truce</source>
        <translation>Håll vapenvilan</translation>
    </message>
    <message>
        <source>In a truce your dragons do not fight, and only the two of you know of it.</source>
        <translation>Under vapenvila strider inte era drakar, och bara ni två vet om den.</translation>
    </message>
    <message>
        <source>It begins as the month ends, unless they withdraw.</source>
        <translation>Den börjar när månaden är slut, om inte rivalen ångrar sig.</translation>
    </message>
    <message>
        <source>Truce accepted</source>
        <translation>Vapenvila godtagen</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Asks for a truce</source>
        <translation>Ber om vapenvila</translation>
    </message>
    <message>
        <source>Accept the truce</source>
        <translation>Godta vapenvila</translation>
    </message>
    <message>
        <source>Withdraw the offer</source>
        <translation>Ta tillbaka budet</translation>
    </message>
    <message>
        <source>Offer a truce</source>
        <translation>Erbjud vapenvila</translation>
    </message>
    <message>
        <source>Truce ending</source>
        <translation>Vapenvilan upphör</translation>
    </message>
    <message>
        <source>Notice was given. This is the last month of peace.</source>
        <translation>Den är uppsagd. Detta är sista månaden med fred.</translation>
    </message>
    <message>
        <source>They have your offer, and have not accepted. It stands until you withdraw it.</source>
        <translation>De har fått ditt erbjudande men inte godtagit det. Det gäller tills du drar tillbaka det.</translation>
    </message>
    <message>
        <source>Your offer stands from the month’s end, until they accept or you withdraw.</source>
        <translation>Ditt bud gäller från månadens slut, tills det godtas eller du tar tillbaka det.</translation>
    </message>
    <message>
        <source>Truce offered</source>
        <translation>Vapenvila erbjuden</translation>
    </message>
    <message>
        <source>At war</source>
        <translation>I krig</translation>
    </message>
</context>
<context>
    <name>Tribes</name>
    <message>
        <source>Tribes</source>
        <translation>Stammar</translation>
    </message>
    <message>
        <source>The tribes that you have met</source>
        <translation>Stammarna som du har mött</translation>
    </message>
    <message>
        <source>You have met no tribe yet.</source>
        <translation>Du har inte mött någon stam än.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Move the map to the tribe’s village</source>
        <translation>Flytta kartan till stammens by</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Handla</translation>
    </message>
    <message>
        <source>Trade with the tribe from your nearest colony</source>
        <translation>Handla med stammen från din närmaste koloni</translation>
    </message>
    <message>
        <source>One defender when last seen</source>
        <translation>En försvarare när byn senast sågs</translation>
    </message>
    <message>
        <source>{n} defenders when last seen</source>
        <translation>{n} försvarare när byn senast sågs</translation>
    </message>
    <message>
        <source>They let your people pass through their range, which reaches {range} squares. Nobody may build there.</source>
        <translation>De låter ditt folk passera sina marker, som når {range} rutor. Ingen får bygga där.</translation>
    </message>
    <message>
        <source>They defend their range, which reaches {range} squares: soldiers are fought, and the unarmed are led out.</source>
        <translation>De försvarar sina marker, som når {range} rutor: soldater bekämpas och obeväpnade leds ut.</translation>
    </message>
    <message>
        <source>They have taken up your faith, and keep it unless you attack them.</source>
        <translation>De har antagit din tro och behåller den om du inte anfaller dem.</translation>
    </message>
    <message>
        <source>A colony with a church within {squares} squares of their village may convert them.</source>
        <translation>En koloni med en kyrka inom {squares} rutor från deras by kan omvända dem.</translation>
    </message>
    <message>
        <source>{colony} has a {percent}% chance each turn to convert them, unless they have another’s faith or you have lately attacked them.</source>
        <translation>{colony} har {percent}% chans varje runda att omvända dem, om de inte har någon annans tro eller du nyligen har anfallit dem.</translation>
    </message>
</context>
<context>
    <name>TurnFiles</name>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>Filen kan inte läsas: {cause}.</translation>
    </message>
    <message>
        <source>Open a turn file</source>
        <translation>Öppna en rundfil</translation>
    </message>
    <message>
        <source>Import orders</source>
        <translation>Importera order</translation>
    </message>
    <message>
        <source>Choose a folder for the turn files</source>
        <translation>Välj en mapp för rundfilerna</translation>
    </message>
    <message>
        <source>Save your orders</source>
        <translation>Spara dina order</translation>
    </message>
    <message>
        <source>Turn files</source>
        <translation>Rundfiler</translation>
    </message>
    <message>
        <source>Orders files</source>
        <translation>Orderfiler</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alla filer</translation>
    </message>
    <message>
        <source>This is not a turn file.</source>
        <translation>Det här är ingen rundfil.</translation>
    </message>
    <message>
        <source>This is not an orders file.</source>
        <translation>Det här är ingen orderfil.</translation>
    </message>
    <message>
        <source>This is a turn file, which its player opens, and not orders.</source>
        <translation>Det här är en rundfil, som dess spelare öppnar, och inte order.</translation>
    </message>
    <message>
        <source>This is an orders file, which the host imports into the game.</source>
        <translation>Det här är en orderfil, som värden importerar till spelet.</translation>
    </message>
    <message>
        <source>The file is from a newer version of Flight of Dragons.</source>
        <translation>Filen kommer från en nyare version av Flight of Dragons.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short; ask for it again.</source>
        <translation>Filen är skadad eller avklippt; be om den igen.</translation>
    </message>
    <message>
        <source>The file is larger than any real one.</source>
        <translation>Filen är större än någon riktig fil.</translation>
    </message>
    <message>
        <source>The file unpacks to more than any real one.</source>
        <translation>Filen packas upp till mer än någon riktig fil.</translation>
    </message>
    <message>
        <source>These orders are for another game.</source>
        <translation>De här orderna gäller ett annat spel.</translation>
    </message>
    <message>
        <source>These orders are for a seat that is not played by file.</source>
        <translation>De här orderna gäller en plats som inte spelas via fil.</translation>
    </message>
    <message>
        <source>These orders are not signed with their seat's key.</source>
        <translation>De här orderna är inte signerade med platsens nyckel.</translation>
    </message>
    <message>
        <source>These orders are for a turn that is over.</source>
        <translation>De här orderna gäller en runda som är slut.</translation>
    </message>
    <message>
        <source>These orders are for a turn that has not begun.</source>
        <translation>De här orderna gäller en runda som inte har börjat.</translation>
    </message>
    <message>
        <source>Newer orders from this player are already in, and stand.</source>
        <translation>Nyare order från spelaren har redan kommit, och de gäller.</translation>
    </message>
</context>
<context>
    <name>TurnFrame</name>
    <message>
        <source>The host's controls: pause (F7), countdown and seats</source>
        <translation>Värdens reglage: paus (F7), nedräkning och platser</translation>
    </message>
    <message>
        <source>Pass on</source>
        <translation>Lämna över</translation>
    </message>
    <message>
        <source>Draw the curtain, for the next player (Ctrl+P)</source>
        <translation>Dra för ridån, för nästa spelare (Ctrl+P)</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>Väntar…</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>You are ready. Press again to go on planning (Ctrl+Enter)</source>
        <translation>Du är klar. Tryck igen för att planera vidare (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Say that you have finished planning (Ctrl+Enter)</source>
        <translation>Säg att du har planerat färdigt (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>The game is saved as you play. If you leave, your seat is kept and your orders stand, and you can come back from the list of games.</source>
        <translation>Spelet sparas medan du spelar. Om du lämnar det behåller du din plats och dina order gäller, och du kan komma tillbaka från spellistan.</translation>
    </message>
</context>
<context>
    <name>TurnSitting</name>
    <message>
        <source>An order for {subject} was dropped.</source>
        <translation>En order för {subject} ströks.</translation>
    </message>
    <message>
        <source>An order was dropped.</source>
        <translation>En order ströks.</translation>
    </message>
    <message>
        <source>Its turn had ended, so it was not carried out. Give the order again.</source>
        <translation>Rundan var redan slut, så den utfördes inte. Ge ordern igen.</translation>
    </message>
    <message>
        <source>Your last change came too late.</source>
        <translation>Din senaste ändring kom för sent.</translation>
    </message>
    <message>
        <source>Your orders were not saved.</source>
        <translation>Dina order sparades inte.</translation>
    </message>
    <message>
        <source>Its turn ended while the connection was lost. Check your orders.</source>
        <translation>Rundan tog slut medan anslutningen var bruten. Se över dina order.</translation>
    </message>
    <message>
        <source>Your last change may not have arrived.</source>
        <translation>Din senaste ändring kom kanske inte fram.</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>slut</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spelet är slut.</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausat</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Spelet är pausat.</translation>
    </message>
    <message>
        <source>untimed</source>
        <translation>fri tid</translation>
    </message>
    <message>
        <source>The turn ends when everyone is ready.</source>
        <translation>Rundan slutar när alla är klara.</translation>
    </message>
</context>
<context>
    <name>UnitCard</name>
    <message>
        <source>Carry on by itself</source>
        <translation>Fortsätt på egen hand</translation>
    </message>
    <message>
        <source>Otherwise it gives up its mission after this turn, and waits.</source>
        <translation>Annars avbryter den uppdraget efter den här rundan och väntar.</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Gå</translation>
    </message>
    <message>
        <source>Follow a path over any number of turns (G)</source>
        <translation>Följ en väg i så många rundor som behövs (G)</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Utforska</translation>
    </message>
    <message>
        <source>Seek out unexplored land by itself (X)</source>
        <translation>Sök upp outforskat land på egen hand (X)</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Grunda</translation>
    </message>
    <message>
        <source>Choose a site for a colony (F)</source>
        <translation>Välj plats för en koloni (F)</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Inta</translation>
    </message>
    <message>
        <source>Capture a colony or a village (T)</source>
        <translation>Erövra en koloni eller en by (T)</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Förgör</translation>
    </message>
    <message>
        <source>Attack a unit, or burn a colony or a village (D)</source>
        <translation>Anfall en enhet, eller bränn en koloni eller en by (D)</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Vänta</translation>
    </message>
    <message>
        <source>Stay here, and no longer count as idle (W)</source>
        <translation>Stanna här och räknas inte längre som ledig (W)</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Följ</translation>
    </message>
    <message>
        <source>Board a ship or join a leader, a square away at most (B)</source>
        <translation>Gå ombord på ett skepp eller följ en ledare, högst en ruta bort (B)</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Landstig</translation>
    </message>
    <message>
        <source>Go ashore, leave the leader, or set down all it holds (L)</source>
        <translation>Gå i land, lämna ledaren eller släpp av alla den har med sig (L)</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>Samla</translation>
    </message>
    <message>
        <source>Take in all who wait within a square (A)</source>
        <translation>Ta med alla som väntar inom en ruta (A)</translation>
    </message>
    <message>
        <source>Step now, for good</source>
        <translation>Stega nu, för gott</translation>
    </message>
    <message>
        <source>Move at once and see the land there (S). It cannot be undone. Ctrl+arrows and the number pad step one square.</source>
        <translation>Flytta direkt och se landet där (S). Det går inte att ångra. Ctrl+pilar och det numeriska tangentbordet stegar en ruta.</translation>
    </message>
    <message>
        <source>Choose nobody (Esc)</source>
        <translation>Välj ingen (Esc)</translation>
    </message>
    <message>
        <source>Level {n}</source>
        <translation>Nivå {n}</translation>
    </message>
    <message>
        <source>Holds {load}</source>
        <translation>Last {load}</translation>
    </message>
    <message>
        <source>Held by {holder}</source>
        <translation>Följer med {holder}</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Lämna</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Släpp av</translation>
    </message>
</context>
<context>
    <name>UnitStrip</name>
    <message>
        <source>Your units</source>
        <translation>Dina enheter</translation>
    </message>
</context>
<context>
    <name>UnitTopics</name>
    <message>
        <source>Units</source>
        <translation>Enheter</translation>
    </message>
    <message>
        <source>Each unit has a level, which is that of the building that raised it, and an allowance of movement for each turn. Leaders and ships hold other units. A nation may have {most} units.</source>
        <translation>Varje enhet har samma nivå som byggnaden som värvade den, och en viss förflyttning per runda. Ledare och skepp kan ha andra enheter med sig. En nation får ha {most} enheter.</translation>
    </message>
    <message>
        <source>Unarmed and far-sighted. It reveals the land and finds landmarks.</source>
        <translation>Obeväpnad och skarpsynt. Den upptäcker land och hittar landmärken.</translation>
    </message>
    <message>
        <source>Founds a colony, and becomes its first people. A higher level brings more stores.</source>
        <translation>Grundar en koloni och blir dess första invånare. Högre nivå ger större förråd.</translation>
    </message>
    <message>
        <source>Holds an army together on the march, and lets it strike more often in battle.</source>
        <translation>Håller ihop en armé på marsch och ger den fler attacker i strid.</translation>
    </message>
    <message>
        <source>Holds the line. In a round it either moves or fires at a square beside it.</source>
        <translation>Håller linjen. I en omgång flyttar det, eller skjuter på en ruta intill.</translation>
    </message>
    <message>
        <source>Swift, and the best at reaching the flag. It can move and then charge.</source>
        <translation>Snabbt, och bäst på att nå fanan. Det kan flytta och sedan storma.</translation>
    </message>
    <message>
        <source>Keeps to its home rank, and fires along its file at the nearest enemy.</source>
        <translation>Stannar på hemraden och skjuter längs sin kolumn på närmaste fiende.</translation>
    </message>
    <message>
        <source>Carries units over the ocean, and fights other ships. All aboard go down with it.</source>
        <translation>För enheter över havet och strider mot andra skepp. Alla ombord går under med det.</translation>
    </message>
    <message>
        <source>Movement {moves}</source>
        <translation>Förflyttning {moves}</translation>
    </message>
    <message>
        <source>Holds {units}</source>
        <translation>Rymmer {units}</translation>
    </message>
    <message>
        <source>{strikes} strikes a round</source>
        <translation>{strikes} attacker per omgång</translation>
    </message>
    <message>
        <source>Health {health}</source>
        <translation>Hälsa {health}</translation>
    </message>
    <message>
        <source>Shots {shots}</source>
        <translation>Skott {shots}</translation>
    </message>
    <message>
        <source>Raised at: {building}</source>
        <translation>Värvas i: {building}</translation>
    </message>
    <message>
        <source>It takes {people} of the colony’s people, and appears the next turn.</source>
        <translation>Tar {people} av kolonins invånare och står klar nästa runda.</translation>
    </message>
    <message>
        <source>Sees {squares} squares</source>
        <translation>Ser {squares} rutor</translation>
    </message>
    <message>
        <source>Each shot hits with a {percent}% chance</source>
        <translation>Varje skott träffar med {percent}% chans</translation>
    </message>
    <message>
        <source>{percent}% after a step</source>
        <translation>{percent}% efter ett steg</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Uppdrag</translation>
    </message>
    <message>
        <source>It can hold</source>
        <translation>Kan ha med sig</translation>
    </message>
    <message>
        <source>Price: {stores}</source>
        <translation>Pris: {stores}</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Nivå {level}</translation>
    </message>
</context>
<context>
    <name>UnitTree</name>
    <message>
        <source>Who holds whom</source>
        <translation>Vem som har vem med sig</translation>
    </message>
    <message>
        <source>Ctrl+X picks a unit up, and Ctrl+V puts it in another.</source>
        <translation>Ctrl+X lyfter en enhet, och Ctrl+V sätter den i en annan.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Enhet</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivå</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Rörelse</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Var</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Uppdrag</translation>
    </message>
    <message>
        <source>Outlook</source>
        <translation>Prognos</translation>
    </message>
    <message>
        <source>Pick a unit up with Ctrl+X first.</source>
        <translation>Lyft först en enhet med Ctrl+X.</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>Click the goal. Shift+click adds a waypoint.</source>
        <translation>Klicka på målet. Shift+klick lägger till ett delmål.</translation>
    </message>
    <message>
        <source>Click a framed square. Stars mark rich sites.</source>
        <translation>Klicka på en inramad ruta. Stjärnor visar rika platser.</translation>
    </message>
    <message>
        <source>Click the colony or village to take.</source>
        <translation>Klicka på kolonin eller byn som ska intas.</translation>
    </message>
    <message>
        <source>Click the target to destroy.</source>
        <translation>Klicka på målet som ska förgöras.</translation>
    </message>
    <message>
        <source>Click the shore to land on, or press L again.</source>
        <translation>Klicka på stranden för att landstiga, eller tryck på L igen.</translation>
    </message>
    <message>
        <source>Click a square to go there now. This cannot be undone.</source>
        <translation>Klicka på en ruta för att gå dit nu. Det går inte att ångra.</translation>
    </message>
    <message>
        <source>Attack {target}?</source>
        <translation>Anfalla {target}?</translation>
    </message>
    <message>
        <source>Step now, for good</source>
        <translation>Stega nu, för gott</translation>
    </message>
    <message>
        <source>{arrival}, if the way is open</source>
        <translation>{arrival}, om vägen är fri</translation>
    </message>
    <message>
        <source>Past the leash: the flagship will be pulled back</source>
        <translation>Kopplet tar slut: flaggskeppet dras tillbaka</translation>
    </message>
    <message>
        <source>A unit can have at most {n} waypoints.</source>
        <translation>En enhet kan ha högst {n} delmål.</translation>
    </message>
    <message>
        <source>The ship must be beside land first.</source>
        <translation>Skeppet måste först ligga intill land.</translation>
    </message>
    <message>
        <source>Nobody waits within a square to join.</source>
        <translation>Ingen inom en ruta väntar på att följa med.</translation>
    </message>
    <message>
        <source>Board {holder}</source>
        <translation>Gå ombord på {holder}</translation>
    </message>
    <message>
        <source>Join {holder}</source>
        <translation>Följ {holder}</translation>
    </message>
    <message>
        <source>Go ashore</source>
        <translation>Gå i land</translation>
    </message>
    <message>
        <source>Leave the leader</source>
        <translation>Lämna ledaren</translation>
    </message>
    <message>
        <source>Land all here</source>
        <translation>Landsätt alla här</translation>
    </message>
    <message>
        <source>Set down here</source>
        <translation>Släpp av här</translation>
    </message>
    <message>
        <source>Go here</source>
        <translation>Gå hit</translation>
    </message>
    <message>
        <source>{n} units</source>
        <translation>{n} enheter</translation>
    </message>
    <message>
        <source>{unit} of {player}</source>
        <translation>{unit} ({player})</translation>
    </message>
    <message>
        <source>Aboard {holder}</source>
        <translation>Ombord på {holder}</translation>
    </message>
    <message>
        <source>With {holder}</source>
        <translation>Med {holder}</translation>
    </message>
    <message>
        <source>Guarding {colony}</source>
        <translation>Vaktar {colony}</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Väntar</translation>
    </message>
    <message>
        <source>No orders</source>
        <translation>Inga order</translation>
    </message>
    <message>
        <source>Exploring</source>
        <translation>Utforskar</translation>
    </message>
    <message>
        <source>Near {place}</source>
        <translation>Nära {place}</translation>
    </message>
    <message>
        <source>Go: {place}</source>
        <translation>Gå: {place}</translation>
    </message>
    <message>
        <source>Found {name}</source>
        <translation>Grunda {name}</translation>
    </message>
    <message>
        <source>Found a colony</source>
        <translation>Grunda koloni</translation>
    </message>
    <message>
        <source>Chase a target that is out of sight</source>
        <translation>Jaga ett mål utom synhåll</translation>
    </message>
    <message>
        <source>Take {target}</source>
        <translation>Inta {target}</translation>
    </message>
    <message>
        <source>Destroy {target}</source>
        <translation>Förgör {target}</translation>
    </message>
    <message>
        <source>All missions are stopped</source>
        <translation>Alla uppdrag är stoppade</translation>
    </message>
    <message>
        <source>Lands when the ship is at the coast</source>
        <translation>Landstiger när skeppet når kusten</translation>
    </message>
    <message>
        <source>Finds its own way</source>
        <translation>Väljer väg själv</translation>
    </message>
    <message>
        <source>No known way leads there</source>
        <translation>Ingen känd väg leder dit</translation>
    </message>
    <message>
        <source>There this turn</source>
        <translation>Dit denna runda</translation>
    </message>
    <message>
        <source>There in {n} turns</source>
        <translation>{n} rundor dit</translation>
    </message>
    <message>
        <source>{arrival}, by hostile land</source>
        <translation>{arrival}, via fientlig mark</translation>
    </message>
</context>
<context>
    <name>Vignette</name>
    <message>
        <source>Map of the surroundings</source>
        <translation>Karta över omgivningen</translation>
    </message>
</context>
<context>
    <name>WarningsCard</name>
    <message>
        <source>Your flagship seems safe</source>
        <translation>Ditt flaggskepp verkar tryggt</translation>
    </message>
    <message>
        <source>The treasury will last the next few months</source>
        <translation>Skattkammaren räcker de närmaste månaderna</translation>
    </message>
    <message>
        <source>Your home is looked after</source>
        <translation>Ditt hem är omskött</translation>
    </message>
    <message>
        <source>Your cities are looked after</source>
        <translation>Dina städer är omskötta</translation>
    </message>
    <message>
        <source>The frost spares you for now</source>
        <translation>Frosten skonar dig än så länge</translation>
    </message>
    <message>
        <source>No dragon is idle</source>
        <translation>Ingen drake är sysslolös</translation>
    </message>
    <message>
        <source>No research is wasted</source>
        <translation>Ingen forskning går till spillo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Stäng (Esc)</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Varningar</translation>
    </message>
    <message>
        <source>Ctrl+Z takes a remedy back.</source>
        <translation>Ctrl+Z ångrar en åtgärd.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Visa mig</translation>
    </message>
    <message>
        <source>Go there, and see to it yourself</source>
        <translation>Gå dit och ordna det själv</translation>
    </message>
</context>
<context>
    <name>Wilderness</name>
    <message>
        <source>Go to the map</source>
        <translation>Gå till kartan</translation>
    </message>
    <message>
        <source>You have no colony</source>
        <translation>Du har ingen koloni</translation>
    </message>
    <message>
        <source>A spectator has no colonies</source>
        <translation>En åskådare har inga kolonier</translation>
    </message>
    <message>
        <source>You have no settler either, but soldiers can take a rival's colony.</source>
        <translation>Du har ingen nybyggare heller, men soldater kan inta en rivals koloni.</translation>
    </message>
    <message>
        <source>To the map</source>
        <translation>Till kartan</translation>
    </message>
    <message>
        <source>Choose your settler, give it the mission to found a colony, and click on flat land.
Grass by a river feeds it best. Forest gives wood, and mountains give metals and gold.</source>
        <translation>Välj din nybyggare, ge den i uppdrag att grunda en koloni och klicka på flack mark.
Gräs vid en flod ger mest mat. Skog ger trä, och berg ger metall och guld.</translation>
    </message>
    <message>
        <source>Choose the settler</source>
        <translation>Välj nybyggaren</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Flight of Dragons</source>
        <translation>Flight of Dragons</translation>
    </message>
    <message>
        <source>Flight of Dragons, hosting at {address}</source>
        <translation>Flight of Dragons, värd på {address}</translation>
    </message>
    <message>
        <source>Your login could not be stored</source>
        <translation>Din inloggning kunde inte sparas</translation>
    </message>
    <message>
        <source>{cause}

All that the server confirmed is saved.</source>
        <translation>{cause}

Allt som servern har bekräftat är sparat.</translation>
    </message>
    <message>
        <source>You are disconnected</source>
        <translation>Du är frånkopplad</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Lämna</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Återanslut</translation>
    </message>
    <message>
        <source>If it keeps running, your friends play on without this window, and Host brings you back to it.

If it stops, every game is saved, and can be continued when you host again.</source>
        <translation>Om den får vara igång spelar dina vänner vidare utan det här fönstret, och Var värd tar dig tillbaka till den.

Om den stoppas sparas alla spel, och de kan fortsätta nästa gång du är värd.</translation>
    </message>
    <message>
        <source>Keep your server running?</source>
        <translation>Ska din server vara igång?</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Stanna</translation>
    </message>
    <message>
        <source>Save and stop</source>
        <translation>Spara och stoppa</translation>
    </message>
    <message>
        <source>Keep it running</source>
        <translation>Håll den igång</translation>
    </message>
    <message>
        <source>The server has not got your last changes. If you leave now, they are lost.</source>
        <translation>Servern har inte fått dina senaste ändringar. Lämnar du nu går de förlorade.</translation>
    </message>
    <message>
        <source>Leave while offline?</source>
        <translation>Lämna utan anslutning?</translation>
    </message>
    <message>
        <source>The server did not stop</source>
        <translation>Servern stannade inte</translation>
    </message>
</context>
<context>
    <name>Winter</name>
    <message>
        <source>Frost in {date}</source>
        <translation>Frost i {date}</translation>
    </message>
    <message>
        <source>All is frozen</source>
        <translation>Allt är fruset</translation>
    </message>
    <message>
        <source>Hearths fail in {date}</source>
        <translation>Härdarna slocknar i {date}</translation>
    </message>
    <message>
        <source>Frost advances in {date}</source>
        <translation>Mer frost i {date}</translation>
    </message>
    <message>
        <source>Frost comes in {date}</source>
        <translation>Frosten kommer i {date}</translation>
    </message>
    <message>
        <source>Winter is over</source>
        <translation>Vintern är över</translation>
    </message>
    <message>
        <source>Last month!</source>
        <translation>Sista månaden!</translation>
    </message>
    <message>
        <source>{n} months left</source>
        <translation>{n} mån. kvar</translation>
    </message>
    <message>
        <source>Sheltered until {date}</source>
        <translation>I skydd till {date}</translation>
    </message>
    <message>
        <source>Freezes in {date}</source>
        <translation>Fryser i {date}</translation>
    </message>
    <message>
        <source>Frost: −{n}% people and defence</source>
        <translation>Frost: −{n}% folk och försvar</translation>
    </message>
    <message>
        <source>Frost: +{n} weariness a month</source>
        <translation>Frost: +{n} trötthet i månaden</translation>
    </message>
    <message>
        <source>Frost takes about {people} people and {defence} defence a month.</source>
        <translation>Frosten tar runt {people} invånare och {defence} försvar i månaden.</translation>
    </message>
</context>
<context>
    <name>WishBox</name>
    <message>
        <source>Fight battles by hand</source>
        <translation>Strid för hand</translation>
    </message>
    <message>
        <source>Lead your own attacks and defences as each turn ends, with {seconds} seconds for them all. The computer leads if you are away, share a screen or play by file.</source>
        <translation>Led dina egna anfall och försvar när varje runda slutar, med {seconds} sekunder för dem alla. Datorn leder om du är borta, delar skärm eller spelar via fil.</translation>
    </message>
</context>
<context>
    <name>WorldTopics</name>
    <message>
        <source>Everyone plans at once. When the countdown ends, or all are ready, the month plays out in the order shown here, and no seat goes first.

Orders stand until you change them. A cast, a gift or a purchase happens once.</source>
        <translation>Alla planerar samtidigt. När nedräkningen är slut, eller alla är klara, spelas månaden i den ordning som visas här, och ingen spelare går först.

Order gäller tills du ändrar dem. Ett kast, en gåva eller ett köp sker en gång.</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Besvärjelser</translation>
    </message>
    <message>
        <source>Your orders are taken, and casts take effect.</source>
        <translation>Dina order tas emot, och besvärjelser verkar.</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flygning</translation>
    </message>
    <message>
        <source>Dragons fly, and fight the enemies that they spot.</source>
        <translation>Drakar flyger och strider mot fiender de upptäcker.</translation>
    </message>
    <message>
        <source>Assaults and searches</source>
        <translation>Stormning och sökande</translation>
    </message>
    <message>
        <source>Cities are stormed, and searchers look for parts.</source>
        <translation>Städer stormas, och sökare letar efter delar.</translation>
    </message>
    <message>
        <source>Taxes and bills</source>
        <translation>Skatter och räkningar</translation>
    </message>
    <message>
        <source>Then cities grow, or rebel.</source>
        <translation>Sedan växer städerna, eller gör uppror.</translation>
    </message>
    <message>
        <source>Eggs and research</source>
        <translation>Ägg och forskning</translation>
    </message>
    <message>
        <source>Eggs warm, spells are learnt, and mana recovers.</source>
        <translation>Ägg värms, besvärjelser lärs in och mana fylls på.</translation>
    </message>
    <message>
        <source>Rest and victory</source>
        <translation>Vila och seger</translation>
    </message>
    <message>
        <source>Dragons heal and age. The fallen are out, and a winner is named.</source>
        <translation>Drakar läker och åldras. De fallna är ute, och en vinnare koras.</translation>
    </message>
    <message>
        <source>The month</source>
        <translation>Månaden</translation>
    </message>
    <message>
        <source>Hold all three parts at the end of a month, and you win. So does the last wizard left.

The parts lie hidden on land, and wake around months {first}, {second} and {third}. A sleeping part cannot be found.</source>
        <translation>Har du alla tre delarna vid en månads slut vinner du. Det gör också den sista trollkarlen som är kvar.

Delarna ligger gömda på land och vaknar omkring månad {first}, {second} och {third}. En sovande del kan inte hittas.</translation>
    </message>
    <message>
        <source>In this game only the last flagship wins. Otherwise:</source>
        <translation>I det här spelet vinner bara sista flaggskeppet. Annars gäller:</translation>
    </message>
    <message>
        <source>Rumours</source>
        <translation>Rykten</translation>
    </message>
    <message>
        <source>A conquered free city tells of a region, of radius {n}, that holds a part. The map shades it violet.</source>
        <translation>En erövrad fri stad berättar om en trakt, med radien {n}, där en del finns. Kartan färgar den violett.</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Ledtrådar</translation>
    </message>
    <message>
        <source>A search tells if a part is near (within {near}), or its bearing (within {sense}). A searcher follows clues as far as {roam} from its goal.</source>
        <translation>En sökning visar om en del är nära (inom {near}) eller dess riktning (inom {sense}). En sökare följer ledtrådar upp till {roam} från sitt mål.</translation>
    </message>
    <message>
        <source>Carriers and the vault</source>
        <translation>Bärare och valvet</translation>
    </message>
    <message>
        <source>A carrier's killer takes its parts. Each part in the vault adds {n} uprising a month at home, and more as time goes by.</source>
        <translation>Den som dräper en bärare tar dess delar. Varje del i valvet ökar oron hemma med {n} i månaden, och mer med tiden.</translation>
    </message>
    <message>
        <source>Two parts</source>
        <translation>Två delar</translation>
    </message>
    <message>
        <source>Their holder is shown to all. After {n} months the third tears free and joins them.</source>
        <translation>Den som har dem visas för alla. Efter {n} månader sliter sig den tredje loss och förenas med dem.</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>Dödläge</translation>
    </message>
    <message>
        <source>If three rivals hold a part each for {n} months, the one held longest hides anew.</source>
        <translation>Om tre rivaler har var sin del i {n} månader gömmer sig den del som hållits längst på nytt.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>At a month limit the best score wins: {part} a part, {city} a city, {dragon} a dragon, {spell} a spell.</source>
        <translation>Vid en månadsgräns vinner högst poäng: {part} per del, {city} per stad, {dragon} per drake, {spell} per besvärjelse.</translation>
    </message>
    <message>
        <source>The Talisman</source>
        <translation>Talismanen</translation>
    </message>
    <message>
        <source>A dragon has its speed in flight points each month, and pays for every area that it enters. Cover hides it from rivals. Search is the usual chance to find a part that lies there, and growth is a city's.

You see {home} areas from home, {city} from a city and {dragon} from a dragon. The rest is remembered, or unexplored. No dragon rests on water.</source>
        <translation>En drake får sin fart i flygpoäng varje månad och betalar för varje ruta den flyger in i. Skydd döljer den för rivaler. Sök är den vanliga chansen att hitta en del som ligger där, och tillväxt gäller städer.

Du ser {home} rutor från hemmet, {city} från en stad och {dragon} från en drake. Resten är minnen eller outforskat. Ingen drake vilar på vatten.</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terräng</translation>
    </message>
    <message>
        <source>Nobody need fight everyone. Truces and gifts are arranged under Council, and the chat reaches one player, your team or all.</source>
        <translation>Ingen behöver strida mot alla. Vapenvila och gåvor ordnas under Rådet, och chatten når en spelare, ditt lag eller alla.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Lag</translation>
    </message>
    <message>
        <source>A team shares its sight, counts its parts together, and wins together.</source>
        <translation>Ett lag delar sikt, räknar ihop sina delar och vinner tillsammans.</translation>
    </message>
    <message>
        <source>Truces</source>
        <translation>Vapenvila</translation>
    </message>
    <message>
        <source>A truce begins when both want it, and takes a month's notice to break.</source>
        <translation>En vapenvila börjar när båda vill och har en månads uppsägningstid.</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Gåvor</translation>
    </message>
    <message>
        <source>You can give gold, eggs, dragons and cities.</source>
        <translation>Du kan ge bort guld, ägg, drakar och städer.</translation>
    </message>
    <message>
        <source>Peace at home</source>
        <translation>Hemfrid</translation>
    </message>
    <message>
        <source>For the first {n} months no rival can assault a home city or cast on it.</source>
        <translation>De första {n} månaderna kan ingen rival storma en hemstad eller kasta besvärjelser på den.</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Nederlag</translation>
    </message>
    <message>
        <source>You are out if you lose your home, or have neither eggs nor dragons.</source>
        <translation>Du är ute om du förlorar ditt hem eller varken har ägg eller drakar.</translation>
    </message>
    <message>
        <source>Teams and truces</source>
        <translation>Lag och vapenvila</translation>
    </message>
    <message>
        <source>Flight {flight} · cover {cover} · search {search}% · growth {growth}%</source>
        <translation>Flygning {flight} · skydd {cover} · sök {search}% · tillväxt {growth}%</translation>
    </message>
</context>
<context>
    <name>_Place</name>
    <message>
        <source>{breed}: one egg</source>
        <translation>{breed}: ett ägg</translation>
    </message>
    <message>
        <source>{breed}: {n} eggs</source>
        <translation>{breed}: {n} ägg</translation>
    </message>
</context>
<context>
    <name>_Project</name>
    <message>
        <source>{done} of {needed} · cannot be dropped</source>
        <translation>{done} av {needed} · kan inte avbrytas</translation>
    </message>
    <message>
        <source>{done} of {needed}</source>
        <translation>{done} av {needed}</translation>
    </message>
    <message>
        <source>this month</source>
        <translation>denna månad</translation>
    </message>
    <message>
        <source>{n} months</source>
        <translation>{n} månader</translation>
    </message>
    <message>
        <source>stalled</source>
        <translation>står still</translation>
    </message>
</context>
<context>
    <name>_School</name>
    <message>
        <source>Skill {skill} · {level} at {needed}</source>
        <translation>{skill} · {level} vid {needed}</translation>
    </message>
    <message>
        <source>Skill {skill} · master</source>
        <translation>Färdighet {skill} · mästare</translation>
    </message>
</context>
<context>
    <name>_Stacks</name>
    <message>
        <source>Your gold now, and as each month ends, if your orders stand.</source>
        <translation>Ditt guld nu och vid varje månads slut, om dina order står fast.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Tomt</translation>
    </message>
</context>
<context>
    <name>_Stall</name>
    <message>
        <source>{breed} egg</source>
        <translation>Ägg ({breed})</translation>
    </message>
    <message>
        <source>For sale: {breed} egg</source>
        <translation>Till salu: ägg ({breed})</translation>
    </message>
    <message>
        <source>{price} gold · last month</source>
        <translation>{price} guld · sista månaden</translation>
    </message>
    <message>
        <source>{price} gold · {n} months left</source>
        <translation>{price} guld · {n} mån. kvar</translation>
    </message>
    <message>
        <source>Bought</source>
        <translation>Köpt</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Köp</translation>
    </message>
    <message>
        <source>A visitor’s egg. It is paid for, and joins your rack, as the month ends.</source>
        <translation>En besökares ägg. Det betalas och hamnar på din hylla när månaden är slut.</translation>
    </message>
</context>
<context>
    <name>_Store</name>
    <message>
        <source>{commodity}: {now}, and {later} next turn</source>
        <translation>{commodity}: {now}, och {later} nästa runda</translation>
    </message>
    <message>
        <source>pays {spent}, then {n}</source>
        <translation>−{spent}, sedan {n}</translation>
    </message>
    <message>
        <source>{n} next turn</source>
        <translation>{n} nästa runda</translation>
    </message>
</context>
</TS>
