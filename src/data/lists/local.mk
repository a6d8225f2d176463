libtableside_a_SOURCES += \
	src/data/lists/csv.c \
	src/data/lists/csv.h \
	src/data/lists/decklist.c \
	src/data/lists/decklist.h \
	src/data/lists/decklist_formats.h \
	src/data/lists/decklist_heading.c \
	src/data/lists/decklist_line.c \
	src/data/lists/decklist_table.c \
	src/data/lists/decklist_text.c \
	src/data/lists/decklist_xml.c \
	src/data/lists/phrase.c \
	src/data/lists/phrase.h
