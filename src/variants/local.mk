libtableside_a_SOURCES += \
	src/variants/enchantmentchase/chase.c \
	src/variants/enchantmentchase/chase.h \
	src/variants/ignition/ignition.c \
	src/variants/ignition/ignition.h \
	src/variants/ignition/pools.c \
	src/variants/ignition/pools.h \
	src/variants/planar/die.c \
	src/variants/planar/die.h \
	src/variants/planar/verbs.c \
	src/variants/planar/walk.c \
	src/variants/planar/walk.h
