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
	src/ui/dashboard.c \
	src/ui/dashboard.h \
	src/ui/panes/board.c \
	src/ui/panes/chips.c \
	src/ui/panes/chips.h \
	src/ui/panes/dues.c \
	src/ui/panes/flow.c \
	src/ui/panes/flow.h \
	src/ui/panes/font.c \
	src/ui/panes/font.h \
	src/ui/panes/layout.c \
	src/ui/panes/layout.h \
	src/ui/panes/life_chart.c \
	src/ui/panes/log.c \
	src/ui/panes/panes.h \
	src/ui/panes/players.c \
	src/ui/panes/pools.c \
	src/ui/panes/pools.h \
	src/ui/panes/poster.c \
	src/ui/panes/poster.h \
	src/ui/panes/recap.c \
	src/ui/panes/roll.c \
	src/ui/panes/scene.c \
	src/ui/panes/scene.h \
	src/ui/panes/status.c \
	src/ui/panes/zone.c \
	src/ui/terminal.c \
	src/ui/terminal.h \
	src/ui/terminal_input.c \
	src/ui/terminal_input.h \
	src/ui/terminal_painter.c \
	src/ui/terminal_painter.h \
	src/ui/terminal_signals.c \
	src/ui/terminal_signals.h

nobase_dist_pkgdata_DATA += \
	themes/colour-blind.yaml \
	themes/dark.yaml \
	themes/high-contrast.yaml \
	themes/light.yaml \
	themes/monochrome.yaml

check_PROGRAMS += \
	tests/screen/awake.test \
	tests/screen/canvas.test \
	tests/screen/dashboard.test \
	tests/screen/input.test \
	tests/screen/panes.test \
	tests/screen/terminal.test \
	tests/screen/theme.test

libsupport_a_SOURCES += \
	tests/support/screen.c \
	tests/support/screen.h \
	tests/support/screen_game.c \
	tests/support/screen_game.h

dist_man_MANS += man/tableside-theme.5
