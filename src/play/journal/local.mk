libtableside_a_SOURCES += \
	src/play/journal/archive.c \
	src/play/journal/archive.h \
	src/play/journal/block.c \
	src/play/journal/block.h \
	src/play/journal/gamefile.c \
	src/play/journal/gamefile.h \
	src/play/journal/history.c \
	src/play/journal/history.h \
	src/play/journal/recap.c \
	src/play/journal/recap.h \
	src/play/journal/transcript.h \
	src/play/journal/transcript_read.c \
	src/play/journal/transcript_write.c
