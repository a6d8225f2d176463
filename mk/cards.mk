libtableside_a_SOURCES += \
	src/data/cards/card.c \
	src/data/cards/card.h \
	src/data/decklist.c \
	src/data/decklist.h \
	src/data/decklist_formats.h \
	src/data/decklist_heading.c \
	src/data/decklist_line.c \
	src/data/decklist_table.c \
	src/data/decklist_text.c \
	src/data/decklist_xml.c \
	src/data/cards/import.c \
	src/data/cards/import.h \
	src/data/cards/imported.c \
	src/data/cards/imported.h \
	src/data/cards/json_stream.c \
	src/data/cards/json_stream.h \
	src/data/reference.c \
	src/data/reference.h \
	src/data/cards/scryfall.c \
	src/data/cards/scryfall.h \
	src/data/cards/store.c \
	src/data/cards/store.h \
	src/rules/chess/bans.c \
	src/rules/chess/bans.h \
	src/rules/chess/card.c \
	src/rules/chess/card.h \
	src/rules/chess/deck.c \
	src/rules/chess/deck.h \
	src/rules/chess/pieces.c \
	src/rules/chess/pieces.h \
	src/rules/chess/seating.c \
	src/rules/chess/seating.h \
	src/rules/chess/wording.c \
	src/rules/chess/wording.h \
	src/rules/findings.c \
	src/rules/findings.h \
	src/rules/romus/deck.c \
	src/rules/romus/deck.h

tableside_SOURCES += src/cli/cards.c src/cli/cards.h src/cli/deck.c src/cli/deck.h

nobase_dist_pkgdata_DATA += \
	charts/rules/1-chaos.yaml \
	charts/rules/2-ignition.yaml \
	charts/rules/3-enchantmentchase.yaml \
	charts/rules/4-planechase.yaml \
	charts/rules/5-chess.yaml \
	charts/rules/6-romus.yaml \
	charts/rules/7-glossary.yaml \
	charts/rules/decks/chess.yaml

dist_man_MANS += man/tableside-cards.7 man/tableside-rules.7

# The page is committed, so that it can be read without a build. A test fails when it is stale.
noinst_PROGRAMS = man/rules_page
man_rules_page_LDADD = libtableside.a $(SYSTEM_LIBS)

.PHONY: rules-page
rules-page: man/rules_page$(EXEEXT)
	$(AM_V_GEN)man/rules_page $(srcdir)/charts/rules >man/rules.tmp && \
		mv man/rules.tmp $(srcdir)/man/tableside-rules.7

check_PROGRAMS += \
	tests/cli/cards.test \
	tests/data/decklist.test \
	tests/data/import.test \
	tests/data/store.test \
	tests/rules/chess_deck.test
EXTRA_DIST += tests/data/cards-format-1.txt tests/data/invented_cards.h
