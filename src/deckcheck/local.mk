libtableside_a_SOURCES += \
	src/deckcheck/chess/bans.c \
	src/deckcheck/chess/bans.h \
	src/deckcheck/chess/card.c \
	src/deckcheck/chess/card.h \
	src/deckcheck/chess/deck.c \
	src/deckcheck/chess/deck.h \
	src/deckcheck/chess/pieces.c \
	src/deckcheck/chess/pieces.h \
	src/deckcheck/chess/seating.c \
	src/deckcheck/chess/seating.h \
	src/deckcheck/chess/wording.c \
	src/deckcheck/chess/wording.h \
	src/deckcheck/findings.c \
	src/deckcheck/findings.h \
	src/deckcheck/romus/deck.c \
	src/deckcheck/romus/deck.h
