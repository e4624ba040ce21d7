#pragma once

#include <memory>

#include "net/client.h"

class QWidget;

namespace parlour::desktop {

/// Takes an invite, or a game of the local network, and waits to be let in. It gives a guest that
/// has arrived, or null if the user cancels.
[[nodiscard]] std::unique_ptr<net::Client> ask_to_join(QWidget* parent, const std::string& name);

}  // namespace parlour::desktop
