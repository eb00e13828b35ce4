"""A searchable book of articles, for any game."""
