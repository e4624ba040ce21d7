#include "core/version.h"

namespace parlour {

std::string_view version() {
    return PARLOUR_VERSION;
}

std::string_view release_date() {
    return PARLOUR_RELEASE_DATE;
}

}  // namespace parlour
