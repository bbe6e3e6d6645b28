# `make help` lists the targets. Plain `make` builds the program and installs nothing.

PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O3 -g
PKG_CONFIG ?= pkg-config
# The font of PNG and PDF, which becomes part of the program.
FONT ?= /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
JOBS ?= $(shell nproc 2>/dev/null || echo 2)

LIBRARIES := libmicrohttpd libcjson libpng libjpeg libwebp libwebpdemux cairo-pdf cairo-ft freetype2 yaml-0.1 nettle expat zlib libzstd
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wvla $(WERROR)
HARDENING ?= -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fstack-protector-strong -fstack-clash-protection
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null))
SOURCE_FLAGS := -std=c17 -D_GNU_SOURCE -DFONT_FILE='"$(FONT)"' -I. $(LIBRARY_FLAGS)
COMPILE = $(CC) $(SOURCE_FLAGS) $(WARNINGS) $(HARDENING) -fPIE -pthread $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) -pie -pthread -Wl,-z,relro,-z,now,-z,noexecstack,--as-needed $(LDFLAGS)
LDLIBS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lgif -lm
NEED := sh .ci/need
SUBMAKE = $(MAKE) --no-print-directory -j$(JOBS)

sources = $(sort $(shell find $(1) -name '*.c' -not -path '*/node_modules/*' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
API_OBJECTS := $(call objects,$(call sources,solver api))
SERVER_OBJECTS := $(call objects,$(call sources,server)) $(BUILD)/obj/assets.o
ASSETS := $(wildcard openapi.yaml) $(sort $(shell find server/web -type f 2>/dev/null))

.PHONY: all run install uninstall dist clean help libraries
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/puzzled ## build build/puzzled

run: ## install what is missing, build, and serve; ARGS holds flags
	@$(NEED) build
	@$(SUBMAKE) all
	$(BUILD)/puzzled $(ARGS)

libraries:
	@$(PKG_CONFIG) --exists $(LIBRARIES) 2>/dev/null && test -f "$(FONT)" || $(NEED) --name-only build

$(BUILD)/puzzled: $(SERVER_OBJECTS) $(API_OBJECTS)
	@echo "link $@"
	@$(LINK) -o $@ $^ $(LDLIBS)

$(BUILD)/obj/%.o: %.c | libraries
	@echo "compile $<"
	@mkdir -p $(@D)
	@$(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/assets.c: server/embed.sh $(ASSETS)
	@mkdir -p $(@D)
	@sh server/embed.sh $(ASSETS) >$@

$(BUILD)/obj/assets.o: $(BUILD)/assets.c server/assets.h
	@mkdir -p $(@D)
	@$(COMPILE) -c -o $@ $<

MAN_DIR = $(DESTDIR)$(PREFIX)/share/man/man1
install: all ## copy the program and its manual page under DESTDIR/PREFIX
	install -D -m 755 $(BUILD)/puzzled "$(DESTDIR)$(PREFIX)/bin/puzzled"
	install -d "$(MAN_DIR)"
	$(BUILD)/puzzled --man >"$(MAN_DIR)/puzzled.1" && chmod 644 "$(MAN_DIR)/puzzled.1"

uninstall: ## remove them again
	rm -f "$(DESTDIR)$(PREFIX)/bin/puzzled" "$(MAN_DIR)/puzzled.1"

VERSION = $(shell sed -n 's/.*PUZZLED_VERSION "\(.*\)"/\1/p' api/api.h)
dist: ## pack the last commit as build/puzzled-VERSION.tar.gz
	@mkdir -p $(BUILD)
	git archive --prefix=puzzled-$(VERSION)/ -o $(BUILD)/puzzled-$(VERSION).tar.gz HEAD

clean: ## remove all that was built
	rm -rf $(BUILD)

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' $(filter-out %.d,$(MAKEFILE_LIST)) | \
		awk -F: '{ printf "%-14s %s\n", $$1, $$2 }'

-include tests/node.mk tests/unit.mk
-include $(filter-out tests/node.mk tests/unit.mk,$(wildcard tests/*.mk))
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
