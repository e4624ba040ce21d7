#pragma once

#include <gmock/gmock.h>

#include "formats/file_writer.h"
#include "support/games.h"

namespace parlour::test {

inline Record read_record(std::string_view text, std::string_view extension = "", int index = 0) {
    return read_games(text, extension).games.at(index).open(Purpose::play);
}

inline History read_history(std::string_view text) {
    return History(read_record(text));
}

inline std::string fault_in(std::string_view text, std::string_view extension = "") {
    return error_of([&] { read_record(text, extension); });
}

inline FileWriter writer_with(const Record& record, std::string_view extension) {
    FileWriter writer(*format_for(extension, record));
    writer.add(record);
    return writer;
}

inline std::string written(const Record& record, std::string_view extension) {
    return writer_with(record, extension).text();
}

inline std::string loss_of(const Record& record, std::string_view extension) {
    return english(writer_with(record, extension).loss());
}

inline int count_of(const History& history, char mark) {
    int count = 0;
    for (const std::string& row : rows_of(history))
        count += static_cast<int>(std::ranges::count(row, mark));
    return count;
}

inline std::string repeated(std::string_view part, int times) {
    std::string text;
    for (int done = 0; done < times; ++done) text += part;
    return text;
}

}  // namespace parlour::test
