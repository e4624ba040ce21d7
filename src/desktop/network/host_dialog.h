#pragma once

#include <functional>

#include "desktop/window/stage.h"
#include "net/hosting.h"

namespace parlour::desktop {

/// Lets the user set up a game, and say who may connect. `listen` then opens it to them, or throws
/// Error, and the dialog stays. False if they cancel.
bool ask_to_host(Stage& stage, const std::function<void(Record, net::Hosting)>& listen);

}  // namespace parlour::desktop
