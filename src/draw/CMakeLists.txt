pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET freetype2 harfbuzz)

carmine_module(draw PUBLIC carmine_assets PRIVATE PkgConfig::TEXT)
