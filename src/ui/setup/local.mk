libui_a_SOURCES += \
	src/ui/setup/setup.c \
	src/ui/setup/setup.h \
	src/ui/setup/sheet.c \
	src/ui/setup/sheet.h \
	src/ui/setup/table.c \
	src/ui/setup/table.h
