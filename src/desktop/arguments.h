#pragma once

#include <QSize>
#include <QStringList>

#include "scene/colour.h"
#include "store/position_request.h"

namespace parlour::desktop {

/// The app's command line, as docs/cli.md describes it.
struct Arguments {
    std::optional<std::string> reply;  ///< For --help and --version: print this, and exit.
    std::optional<PositionRequest> position;
    std::optional<std::string> file;  ///< For --open, in place of a position.
    std::optional<std::string> language;
    std::optional<scene::Theme> theme;
    std::optional<std::string> screenshot;
    std::optional<QSize> window;
};

/// `words` begins with the program's name. Throws an Error that names the cause.
[[nodiscard]] Arguments parse_arguments(const QStringList& words);

}  // namespace parlour::desktop
