# The pictures in docs/gallery, drawn by the real program.

.PHONY: gallery

gallery: $(BUILD)/puzzled $(NODE_MODULES) ## redraw the pictures in docs/gallery
	@$(NEED) node pdf browser
	@PUZZLED_BINARY=$(abspath $(BUILD)/puzzled) node tests/gallery.js
