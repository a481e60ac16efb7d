# The goals that install and package, included by the Makefile. See docs/install.md.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
OBJCOPY ?= objcopy

VERSION := $(shell sed -n 's/.*PT_VERSION "\(.*\)"/\1/p' sim/version.h)
SONAME := libplaytest.so.1

# All that is installed and has to be made, but for the program.
DIST := $(BUILD)/dist
MANUALS := $(addprefix $(DIST)/playtest.,1 bash zsh fish)

.PHONY: installable install uninstall deb have-places have-deb

installable: $(PROGRAM) $(DIST)/$(SONAME) $(DIST)/libplaytest.a $(MANUALS)

settings = $(foreach name,$(1),$(name)=$(call quote,$($(name))))
PLACES = $(call settings,DESTDIR PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR)
PRODUCT = $(call settings,PROGRAM DIST VERSION SONAME LIBRARY_LIBS)

# The library serves no pages.
LIBRARY_LIBS = $(filter-out -lmicrohttpd,$(LIBS))

# These two come first, so that a mistake shows before the long build.
have-places:
	@$(PLACES) sh packaging/places.sh

have-deb:
	@tools/setup.sh --check deb

install: have-places installable
	@$(PLACES) $(PRODUCT) packaging/install.sh

uninstall:
	@$(PLACES) packaging/uninstall.sh

deb: have-deb installable
	@$(PRODUCT) packaging/deb.sh $(BUILD)

# The libraries have objects of their own, so that the program pays nothing for -fPIC, and a plain
# make nothing for them. They leave out link-time optimisation, whose objects objcopy cannot edit.

PIC := $(BUILD)/pic
PIC_CFLAGS := -fPIC -fvisibility=hidden -ffunction-sections -fdata-sections -fno-lto
# Skipping these only saves time. The link fails if the library needs any.
COMMAND_FOLDERS := check commands experiments live realtime render scenario serve solve verify
PIC_SOURCES := $(filter-out $(COMMAND_FOLDERS:%=sim/%/%),$(LIBRARY_SOURCES))
PIC_SOURCE_OBJECTS := $(PIC_SOURCES:%.c=$(PIC)/%.o)
PIC_EMBEDDED_OBJECTS := $(EMBEDDED:$(BUILD)/%=$(PIC)/%.o)

$(PIC_SOURCE_OBJECTS): $(PIC)/%.o: %.c $(BUILD)/flags.stamp
$(PIC_EMBEDDED_OBJECTS): $(PIC)/%.o: $(BUILD)/%.c $(BUILD)/flags.stamp

$(PIC)/%.o:
	@$(SAY) "PIC   $*"
	@mkdir -p $(@D)
	@$(COMPILE) $(PIC_CFLAGS) -MMD -MP -c $< -o $@

$(PIC)/all.a: $(PIC_SOURCE_OBJECTS) $(PIC_EMBEDDED_OBJECTS) $(BUILD)/library.stamp
	@rm -f $@
	@$(AR) qcs $@ $(filter %.o,$^)

# One object, with only what the public functions reach. All its other names are local, so that not
# even a static link can use one, or clash with one.
$(PIC)/playtest.o: $(filter $(PIC)/sim/api/%,$(PIC_SOURCE_OBJECTS)) $(PIC)/all.a
	@$(LD) -r -d --gc-sections --gc-keep-exported --undefined=playtest_load $^ -o $@
	@$(OBJCOPY) --wildcard --keep-global-symbol='playtest_*' $@
	@$(OBJCOPY) --strip-unneeded --keep-section='.debug_*' $@

$(DIST)/libplaytest.a: $(PIC)/playtest.o
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) qcs $@ $<

# Never unloaded, because OpenMP's idle threads outlive a batch.
$(DIST)/$(SONAME): $(PIC)/playtest.o
	@$(SAY) "LINK  $@"
	@mkdir -p $(@D)
	@$(LINK) -shared -Wl,-soname,$(SONAME),--as-needed,--no-undefined,-z,nodelete $< \
	    $(LIBRARY_LIBS) -o $@

# The manual page and the completions are written from the program's own tables.

MANUAL_OBJECTS := $(call objects,$(call find,packaging/manual,*.c))
MANUAL_WRITER := $(BUILD)/packaging/write-manual

$(MANUAL_WRITER): $(MANUAL_OBJECTS) $(LIBRARY)
	@$(LINK) $^ $(LIBS) -o $@

$(MANUALS): $(DIST)/playtest.%: $(MANUAL_WRITER)
	@mkdir -p $(@D)
	@$(MANUAL_WRITER) $* >$@

-include $(PIC_SOURCE_OBJECTS:.o=.d) $(PIC_EMBEDDED_OBJECTS:.o=.d) $(MANUAL_OBJECTS:.o=.d)
