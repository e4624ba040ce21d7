# Debian packages, one for each install component. tools/package makes them.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL programs library)
set(CPACK_PACKAGE_CONTACT "Parlour developers <developers@parlour.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian/policy.cmake)
set(CPACK_PARLOUR_RELEASE_DATE ${PARLOUR_RELEASE_DATE})

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME parlour)
# The section "games" demands /usr/games, which is not on root's PATH nor on a minimal one.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, unseen by shlibdeps: the typeface, Qt's words for its own buttons, and
# its Wayland plugin. The plugins for X11, offscreen and SVG come with Qt's libraries, and so does
# a fallback font.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS "fonts-inter, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS hicolor-icon-theme)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS "gnugo, grhino")
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION [[
classic board, duel, puzzle and arcade games
Parlour has 23 games, among them go, gomoku, reversi, nine men's morris,
minesweeper and snake. Play against the computer at six levels, or against a
friend at the same keyboard or over the network. A coach explains its hints,
reviews your games and teaches each board game.

The command parlour-cli plays in a terminal, analyses positions, converts
records and runs matches between programs.]])

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libparlour-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libc6-dev, libfmt-dev, libhwy-dev")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION [[
rules and computer players of classic games, for C++
A static library, with its header and a CMake package, through which a program
lists Parlour's games, starts one, acts, observes and asks a bot for a move.
It needs no GUI toolkit.]])

include(CPack)
