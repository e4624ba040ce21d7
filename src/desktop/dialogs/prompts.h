#pragma once

#include <filesystem>
#include <optional>

#include "core/option_schema.h"

class QFileDialog;
class QWidget;

/// The small modal questions and messages.
namespace parlour::desktop {

/// Staying is the default, so that a stray Enter loses nothing.
[[nodiscard]] bool confirm(QWidget* parent, const Message& question, const Message& detail,
                           const Message& go_ahead, const Message& stay = say("Cancel"));
void show_problem(QWidget* parent, const Message& problem);

/// Runs the dialog.
[[nodiscard]] std::optional<std::filesystem::path> chosen_file(QFileDialog& dialog);
/// The value of an option for the file that the user picks. Throws Error if it cannot be read.
[[nodiscard]] std::optional<std::string> ask_option_file(QWidget* parent, const FileChoice& choice);

}  // namespace parlour::desktop
