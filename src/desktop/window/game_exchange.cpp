#include "desktop/window/game_exchange.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFile>
#include <QMimeData>
#include <QTimer>
#include <QWidget>

#include "core/text.h"
#include "desktop/board/pictures.h"
#include "desktop/dialogs/prompts.h"
#include "desktop/dialogs/record_dialogs.h"
#include "formats/formats.h"
#include "store/game_files.h"

namespace parlour::desktop {

GameExchange::GameExchange(QWidget* window, Host host)
    : QObject(window), window_(window), host_(std::move(host)) {
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

// In

void GameExchange::open() {
    if (const auto file = ask_file_to_open(window_)) take({.file = *file});
}

void GameExchange::open_soon(const std::filesystem::path& file) {
    take_soon({.file = file});
}

void GameExchange::paste() {
    take(offer_in(QApplication::clipboard()->mimeData()));
}

GameExchange::Offer GameExchange::offer_in(const QMimeData* data) {
    if (!data) return {};
    const QList<QUrl> links = data->urls();
    if (links.isEmpty() || !links.front().isLocalFile())
        return {.text = data->text().toStdString()};
    return {.file = QFile::encodeName(links.front().toLocalFile()).toStdString()};
}

bool GameExchange::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) return false;
    auto* drop = static_cast<QDropEvent*>(event);
    if (!drop->mimeData()->hasUrls() && !drop->mimeData()->hasText()) return false;
    // Never a move, after which the source would delete what it has given.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::DragEnter) return true;
    // Later, so that the other program does not wait while we ask questions.
    take_soon(offer_in(drop->mimeData()));
    return true;
}

void GameExchange::take_soon(Offer offer) {
    QTimer::singleShot(0, this, [this, offer = std::move(offer)] {
        try {
            take(offer);
        } catch (const Error& error) {
            show_problem(window_, error.message());
        }
    });
}

void GameExchange::take(const Offer& offer) {
    if (!offer.file.empty()) {
        if (show_one_of(open_games(offer.file))) original_ = offer.file;
        return;
    }
    try {
        const std::optional<Record> beside = host_.record();
        std::ignore = show_one_of(read_pasted(offer.text, beside ? &*beside : nullptr));
    } catch (const Error& error) {
        throw Error(say("cannot read the text: {0}", error.message()));
    }
}

bool GameExchange::show_one_of(const Collection& games) {
    const auto choice = games.games.size() > 1 ? ask_which_game(window_, games) : 0;
    if (!choice) return false;
    Record record = games.games[*choice].open(Purpose::play);
    record.fresh = false;
    if (!host_.show(std::move(record))) return false;
    tell_result();
    if (!games.certain) host_.remark(doubt_about(games));
    return true;
}

void GameExchange::adopt(std::filesystem::path file) {
    original_ = std::move(file);
    tell_result();
}

void GameExchange::tell_result() const {
    const std::string result = recorded_result(host_.record().value());
    if (!result.empty()) host_.remark(say("the record gives the result as {0}", result));
}

// Out

void GameExchange::save() {
    const Record record = host_.record().value();
    if (const auto file = ask_file_to_save(window_, record.game->id)) write(record, *file);
}

void GameExchange::export_game() {
    const Record record = host_.record().value();
    if (const auto file = ask_file_to_export(window_, record)) write(record, *file);
}

void GameExchange::copy() const {
    QApplication::clipboard()->setText(
        QString::fromStdString(text_to_copy(host_.record().value())));
    host_.remark(say("the game is copied"));
}

void GameExchange::write(const Record& record, const std::filesystem::path& file) {
    const auto accepts = [this](const Message& loss) {
        return confirm(window_, say("Export only a part of the game?"),
                       say("A Parlour save holds all of it, but {0}.", loss), say("Export"));
    };
    const std::string extension = lower_case(file.extension().string());
    if (extension == ".png") {
        save_picture(png_of(record, host_.preferences()), file);
    } else if (extension == ".svg") {
        save_picture(svg_of(record, host_.preferences()), file);
    } else if (!save_game(record, file, {original_, accepts})) {
        return;
    }
    host_.remark(say("saved as {0}", file.filename().string()));
}

}  // namespace parlour::desktop
