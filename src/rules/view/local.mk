libtableside_a_SOURCES += \
	src/rules/view/view.c \
	src/rules/view/view.h
