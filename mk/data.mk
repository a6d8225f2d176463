libtableside_a_SOURCES += \
	src/data/chart.c \
	src/data/content.c \
	src/data/content.h \
	src/data/content_cards.c \
	src/data/content_reading.c \
	src/data/content_reading.h \
	src/data/content_variant.c \
	src/base/lookup.c \
	src/base/lookup.h \
	src/data/node.c \
	src/data/paths.c \
	src/data/paths.h \
	src/data/yaml.c \
	src/data/yaml.h \
	src/data/yaml_advice.c \
	src/data/yaml_advice.h \
	src/data/yaml_tree.c \
	src/data/yaml_tree.h

tableside_SOURCES += \
	src/cli/check.c \
	src/cli/cli.c \
	src/cli/cli.h \
	src/cli/games.c \
	src/cli/histogram.c \
	src/cli/histogram.h \
	src/cli/json.c \
	src/cli/json.h \
	src/cli/main.c \
	src/cli/options.c \
	src/cli/options.h \
	src/cli/report.c \
	src/cli/report.h \
	src/cli/report_json.c \
	src/cli/roll.c \
	src/cli/run.c \
	src/cli/script.c \
	src/cli/script.h

nobase_dist_pkgdata_DATA += \
	charts/chaos.yaml \
	charts/ewl.yaml \
	charts/persona.yaml \
	charts/wacky.yaml \
	charts/cards/enchantments.yaml \
	charts/cards/planes.yaml \
	charts/variants/chess.yaml \
	charts/variants/romus.yaml

check_PROGRAMS += \
	tests/cli/check.test \
	tests/cli/roll.test \
	tests/cli/run.test \
	tests/cli/usage.test \
	tests/data/chart_manual.test \
	tests/data/content.test \
	tests/data/paths.test \
	tests/data/yaml.test

SHELL_RUNNER = tests/cli/shell.c tests/cli/shell.h
tests_cli_check_test_SOURCES = tests/cli/check.c $(SHELL_RUNNER)
tests_cli_roll_test_SOURCES = tests/cli/roll.c src/cli/cli.c src/cli/histogram.c $(SHELL_RUNNER)
tests_cli_run_test_SOURCES = tests/cli/run.c src/cli/json.c $(SHELL_RUNNER)
tests_cli_usage_test_SOURCES = tests/cli/usage.c $(SHELL_RUNNER)
