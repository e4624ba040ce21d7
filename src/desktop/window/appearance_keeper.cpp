#include "desktop/window/appearance_keeper.h"

#include "desktop/look/appearance.h"
#include "desktop/look/desktop_portal.h"
#include "store/user_data.h"

namespace parlour::desktop {

AppearanceKeeper::AppearanceKeeper(UserData& data, std::optional<scene::Theme> overriding,
                                   bool still)
    : data_(data), overriding_(overriding), still_(still) {
    follow_settings();
}

AppearanceKeeper::~AppearanceKeeper() = default;

void AppearanceKeeper::follow_settings() {
    const UserSettings& settings = data_.settings();
    const auto chosen = overriding_ ? overriding_ : settings.theme;
    if (!chosen && !still_ && !portal_) {
        portal_ = std::make_unique<DesktopPortal>();
        QObject::connect(portal_.get(), &DesktopPortal::answered, portal_.get(),
                         [this](scene::Theme theme) {
                             data_.set(&UserSettings::desktop_theme, theme);
                             follow_settings();
                         });
    }
    apply_appearance(
        {chosen.value_or(settings.desktop_theme), settings.high_contrast, settings.reduced_motion});
}

void AppearanceKeeper::stop_overriding() {
    overriding_.reset();
    follow_settings();
}

}  // namespace parlour::desktop
