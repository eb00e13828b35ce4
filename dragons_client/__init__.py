"""The desktop client: it draws views and edits plans. Every name here is internal."""
