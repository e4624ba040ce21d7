#include <iostream>

#include <QApplication>
#include <QBuffer>

#include "desktop/arguments.h"
#include "desktop/language/language.h"
#include "desktop/window/main_window.h"
#include "engines/outside_engine.h"
#include "store/game_files.h"

namespace parlour::desktop {
namespace {

constexpr int bad_input = 2;

/// Without a display, so that help and mistakes can be told anywhere.
Arguments read_arguments(int argc, char** argv) {
    const QCoreApplication bare(argc, argv);
    return parse_arguments(QCoreApplication::arguments());
}

bool has_display() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void save_screenshot(QWidget& window, const std::string& path) {
    QApplication::processEvents();
    QBuffer png;
    window.grab().save(&png, "PNG");
    save_picture(png.data().toStdString(), path);
}

int run(int argc, char** argv) {
    Arguments arguments = read_arguments(argc, argv);
    if (arguments.reply) {
        std::cout << *arguments.reply;
        return 0;
    }
    // Before any window, so that a mistake is told on the terminal, with or without a display.
    std::optional<Record> record;
    if (arguments.position) {
        arguments.position->tell = [](const Message& news) {
            std::cerr << "parlour: " << english(news) << '\n';
        };
        record = open_position(*arguments.position);
        engines::check_engines(*record);
    }
    if (!has_display()) {
        if (!arguments.screenshot) throw Error(say("there is no display; try parlour-cli play"));
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }

    const QApplication app(argc, argv);
    QApplication::setDesktopFileName("parlour");
    MainWindow window(
        arguments.screenshot ? UserData::Access::none : UserData::Access::user_folders,
        arguments.theme);
    if (arguments.language) use_language(*arguments.language);
    if (record) {
        window.open_position(std::move(*record), *arguments.position);
    } else if (arguments.file) {
        window.open_file(*arguments.file);
    } else {
        window.reopen();
    }
    if (arguments.window) window.resize(*arguments.window);
    window.setAttribute(Qt::WA_DontShowOnScreen, arguments.screenshot.has_value());
    window.show();
    if (!arguments.screenshot) return QApplication::exec();
    save_screenshot(window, *arguments.screenshot);
    return 0;
}

}  // namespace
}  // namespace parlour::desktop

int main(int argc, char** argv) {
    try {
        return parlour::desktop::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "parlour: " << error.what() << '\n';
        return parlour::desktop::bad_input;
    }
}
