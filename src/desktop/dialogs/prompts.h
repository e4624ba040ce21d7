#pragma once

#include <filesystem>
#include <optional>

#include "core/message.h"

class QWidget;

/// The small modal questions and messages.
namespace parlour::desktop {

/// Cancel is the default, so that a stray Enter loses nothing.
[[nodiscard]] bool confirm(QWidget* parent, const Message& question, const Message& detail,
                           const Message& go_ahead);
void show_problem(QWidget* parent, const Message& problem);

[[nodiscard]] std::optional<std::filesystem::path> ask_file_to_open(QWidget* parent);
[[nodiscard]] std::optional<std::filesystem::path> ask_file_to_save(QWidget* parent,
                                                                    std::string_view game_id);

}  // namespace parlour::desktop
