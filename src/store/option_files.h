#pragma once

#include <filesystem>

#include "core/option_schema.h"

/// Options that take a user's own file, such as a map. Each function throws an Error that names the
/// file and the cause.
namespace parlour {

/// The option's value for this file.
[[nodiscard]] std::string load_option_file(const FileChoice& choice,
                                           const std::filesystem::path& path);

/// Settings as they were typed, with each file's name replaced by its data.
[[nodiscard]] Settings with_files_loaded(const OptionSchema& schema, Settings settings);

}  // namespace parlour
