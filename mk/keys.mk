libtableside_a_SOURCES += src/data/settings.c src/data/settings.h

libui_a_SOURCES += \
	src/ui/actions.c \
	src/ui/actions.h \
	src/ui/app.c \
	src/ui/app.h \
	src/ui/appearance.c \
	src/ui/appearance.h \
	src/ui/candidates.c \
	src/ui/candidates.h \
	src/ui/echo.c \
	src/ui/echo.h \
	src/ui/footer.c \
	src/ui/footer.h \
	src/ui/games.c \
	src/ui/games.h \
	src/ui/items.c \
	src/ui/items.h \
	src/ui/keymap.c \
	src/ui/keymap.h \
	src/ui/keyname.c \
	src/ui/keyname.h \
	src/ui/keypad.c \
	src/ui/keypad.h \
	src/ui/keypad_lines.c \
	src/ui/library.c \
	src/ui/library.h \
	src/ui/moment.c \
	src/ui/moment.h \
	src/ui/overlay.h \
	src/ui/overlays/answers.c \
	src/ui/overlays/charts.c \
	src/ui/overlays/command_line.c \
	src/ui/overlays/counters.c \
	src/ui/overlays/destinations.c \
	src/ui/overlays/effects.c \
	src/ui/overlays/faces.c \
	src/ui/overlays/form.c \
	src/ui/overlays/help.c \
	src/ui/overlays/helpers.c \
	src/ui/overlays/log_view.c \
	src/ui/overlays/menu.c \
	src/ui/overlays/number.c \
	src/ui/overlays/overlays.h \
	src/ui/overlays/past_games.c \
	src/ui/overlays/picker.c \
	src/ui/overlays/picker.h \
	src/ui/overlays/player_menu.c \
	src/ui/overlays/pool_builder.c \
	src/ui/overlays/pools.c \
	src/ui/overlays/reader.c \
	src/ui/overlays/recap.c \
	src/ui/overlays/rescue.c \
	src/ui/overlays/responders.c \
	src/ui/overlays/search.c \
	src/ui/overlays/slips.c \
	src/ui/overlays/themes.c \
	src/ui/preferences.c \
	src/ui/preferences.h \
	src/ui/question.c \
	src/ui/question.h \
	src/ui/setup/setup.c \
	src/ui/setup/setup.h \
	src/ui/setup/sheet.c \
	src/ui/setup/sheet.h \
	src/ui/setup/table.c \
	src/ui/setup/table.h \
	src/ui/ui.c \
	src/ui/usage.c \
	src/ui/usage.h \
	src/ui/widgets/field.c \
	src/ui/widgets/field.h \
	src/ui/widgets/line.c \
	src/ui/widgets/line.h \
	src/ui/widgets/list.c \
	src/ui/widgets/list.h \
	src/ui/widgets/list_filter.c \
	src/ui/widgets/panel.c \
	src/ui/widgets/panel.h \
	src/ui/widgets/scroller.c \
	src/ui/widgets/scroller.h

nobase_dist_pkgdata_DATA += settings/default.yaml
dist_man_MANS += man/tableside-settings.5

libsupport_a_SOURCES += tests/support/rig.c tests/support/rig.h
check_PROGRAMS += \
	tests/terminal/evening.test \
	tests/ui/key_counts.test \
	tests/ui/looking.test \
	tests/ui/menu.test \
	tests/ui/monkey.test \
	tests/ui/prompts.test \
	tests/ui/settings.test \
	tests/ui/setup.test
