#pragma once

#include <memory>
#include <optional>

#include "scene/colour.h"

namespace parlour {
class UserData;
}

namespace parlour::desktop {

class DesktopPortal;

/// Keeps the application's look in step with the settings and the desktop.
class AppearanceKeeper {
public:
    /// `overriding` is the command line's theme. If `still`, the desktop has no say.
    AppearanceKeeper(UserData& data, std::optional<scene::Theme> overriding, bool still);
    AppearanceKeeper(const AppearanceKeeper&) = delete;
    AppearanceKeeper& operator=(const AppearanceKeeper&) = delete;
    ~AppearanceKeeper();

    void follow_settings();
    /// For when the user picks a theme, which then counts for more than the command line's.
    void stop_overriding();

private:
    UserData& data_;
    std::optional<scene::Theme> overriding_;
    bool still_;
    std::unique_ptr<DesktopPortal> portal_;  // Made when it is first needed.
};

}  // namespace parlour::desktop
