libtableside_a_SOURCES += \
	src/data/role.h \
	src/data/theme.c \
	src/data/theme.h \
	src/data/theme_colour.c \
	src/data/theme_colour.h

libui_a_SOURCES += \
	src/ui/awake.c \
	src/ui/awake.h \
	src/ui/canvas.c \
	src/ui/canvas.h \
	src/ui/canvas_glyph.c \
	src/ui/canvas_glyph.h \
	src/ui/dashboard.h \
	src/ui/terminal.c \
	src/ui/terminal.h \
	src/ui/terminal_input.c \
	src/ui/terminal_input.h \
	src/ui/terminal_signals.c \
	src/ui/terminal_signals.h

nobase_dist_pkgdata_DATA += \
	themes/colour-blind.yaml \
	themes/dark.yaml \
	themes/high-contrast.yaml \
	themes/light.yaml \
	themes/monochrome.yaml

