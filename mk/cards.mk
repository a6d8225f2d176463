libtableside_a_SOURCES += \
	src/data/card.c \
	src/data/card.h \
	src/data/decklist.c \
	src/data/decklist.h \
	src/data/decklist_formats.h \
	src/data/decklist_line.c \
	src/data/decklist_table.c \
	src/data/decklist_text.c \
	src/data/decklist_xml.c \
	src/data/imported.c \
	src/data/imported.h \
	src/data/reference.c \
	src/data/reference.h \
	src/data/store.c \
	src/data/store.h
