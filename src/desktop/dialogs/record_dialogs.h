#pragma once

#include <filesystem>
#include <optional>

#include "formats/collection.h"

class QWidget;

/// The questions that come with opening and saving games. Each gives nothing if it is cancelled.
namespace parlour::desktop {

[[nodiscard]] std::optional<std::filesystem::path> ask_file_to_open(QWidget* parent);
[[nodiscard]] std::optional<std::filesystem::path> ask_file_to_save(QWidget* parent,
                                                                    std::string_view game_id);
/// Offers the formats that can hold this game, and pictures.
[[nodiscard]] std::optional<std::filesystem::path> ask_file_to_export(QWidget* parent,
                                                                      const Record& record);
/// For a CSV file. `name` has no extension.
[[nodiscard]] std::optional<std::filesystem::path> ask_file_for_table(QWidget* parent,
                                                                      std::string_view name);
/// An index into the collection.
[[nodiscard]] std::optional<int> ask_which_game(QWidget* parent, const Collection& games);

}  // namespace parlour::desktop
