# The pictures in docs/gallery, drawn by the real program.

.PHONY: gallery

gallery: $(BUILD)/puzzled ## redraw the pictures in docs/gallery
	@$(NEED) node pdf
	@PUZZLED_BINARY=$(abspath $(BUILD)/puzzled) node tests/gallery.js
