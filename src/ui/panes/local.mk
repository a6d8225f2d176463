libui_a_SOURCES += \
	src/ui/panes/board.c \
	src/ui/panes/chips.c \
	src/ui/panes/chips.h \
	src/ui/panes/dashboard.c \
	src/ui/panes/dashboard.h \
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
	src/ui/panes/zone.c
