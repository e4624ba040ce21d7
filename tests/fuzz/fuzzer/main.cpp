// What libFuzzer calls. tools/fuzz runs it:
//
//     parlour-fuzz --target=NAME --folder=FOLDER --seconds=N [libFuzzer's flags] CORPUS...
//
// It first writes FOLDER/seeds and FOLDER/dictionary, and puts what it finds in FOLDER/findings.
// Its limits are in processor time, since libFuzzer's own are not, and a busy machine would turn
// them into false findings and short runs.

#include <algorithm>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <memory_resource>
#include <optional>
#include <set>
#include <span>

#include <fmt/format.h>
#include <sys/time.h>

#include "core/text.h"
#include "fuzz/fuzzer/mutator.h"
#include "fuzz/target.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace parlour::fuzz {
namespace {

namespace fs = std::filesystem;

/// An input that takes so many seconds counts as a hang.
constexpr int longest_run = 30;
/// One that is slower than this is checked, but not bred from.
constexpr double slow_run = 0.1;

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void abort_after(int seconds) {
    const itimerval timer{.it_value = {.tv_sec = seconds}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

void write_whole(const fs::path& path, std::string_view text) {
    fs::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << text;
}

std::string name_for(std::string_view text) {
    return fmt::format("{:016x}", std::hash<std::string_view>{}(text));
}

std::string_view text_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

std::string_view flag_in(std::span<char*> arguments, std::string_view name) {
    for (const std::string_view argument : arguments) {
        if (const auto [key, value] = cut_at(argument, '='); key == name) return value;
    }
    throw std::invalid_argument(std::string(name) + " is missing");
}

class Campaign {
public:
    explicit Campaign(std::span<char*> arguments)
        : target_(find_target(flag_in(arguments, "--target"))),
          folder_(flag_in(arguments, "--folder")),
          seconds_(parse_integer(flag_in(arguments, "--seconds")).value()),
          seeds_(target_.seeds()),
          mutator_(seeds_.inputs(), target_.phrases) {
        fs::remove_all(folder_ / "seeds");
        for (const std::string& seed : seeds_.inputs()) {
            write_whole(folder_ / "seeds" / name_for(seed), seed);
        }
        write_whole(folder_ / "dictionary", mutator_.dictionary_file());
        std::signal(SIGPROF, [](int) { std::abort(); });
    }

    /// Whether the input may join the corpus.
    bool run(std::string_view input) {
        if (input.empty()) return false;
        const double started = processor_seconds();
        // libFuzzer takes this signal for a request to print its figures and end.
        if (ends_at_ && started >= *ends_at_) std::raise(SIGUSR1);
        abort_after(longest_run);
        const bool is_sound = check(input);
        abort_after(0);
        return is_sound && (!ends_at_ || processor_seconds() - started < slow_run);
    }

    /// The first line stays as it is.
    std::string mutated(std::string_view input, std::size_t most, Random random) {
        // The time that the corpus took to load does not count.
        if (!ends_at_) ends_at_ = processor_seconds() + seconds_;
        // Most of a corpus is refused early, and so would most of its offspring be.
        if (random.percent(40)) input = any_accepted(random);
        const auto [heading, old] = cut_at(input, '\n');
        const std::size_t room = most - heading.size() - 1;
        std::string text(old);
        if (random.percent(25) && !text.empty()) {
            text.resize(room);
            text.resize(
                LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), old.size(), room));
        } else {
            mutator_.mutate(text, cut_at(any_accepted(random), '\n').second, random);
        }
        return std::string(heading) + '\n' + text.substr(0, room);
    }

private:
    [[nodiscard]] std::string_view any_accepted(Random& random) const {
        return accepted_.at(random.below(static_cast<int>(accepted_.size())));
    }

    /// A broken promise harms no memory, so the run goes on, and keeps the first of each kind.
    bool check(std::string_view input) {
        try {
            if (target_.run(input) && !ends_at_) accepted_.emplace_back(input);
            return true;
        } catch (const std::exception& finding) {
            // Numbers and quotations differ from one input to the next.
            std::string kind(cut_at(finding.what(), '\'').first);
            std::erase_if(kind, [](char sign) { return sign >= '0' && sign <= '9'; });
            kind += input.substr(0, input.find_first_of(" \n"));
            if (found_.insert(kind).second) {
                const fs::path path = folder_ / "findings" / name_for(kind);
                write_whole(path, input);
                fmt::print(stderr, "FINDING {}: {}\n", path.string(), finding.what());
            }
            return false;
        }
    }

    const Target& target_;
    fs::path folder_;
    int seconds_;
    Seeds seeds_;
    Mutator mutator_;
    std::optional<double> ends_at_;
    // Of the seeds and the corpus that it began with. libFuzzer would take a block of memory for
    // each as the sign of a leak.
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::vector<std::pmr::string> accepted_{&arena_};
    std::set<std::string> found_;
};

std::optional<Campaign> campaign;

}  // namespace
}  // namespace parlour::fuzz

using parlour::fuzz::campaign;
using parlour::fuzz::text_of;

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    campaign.emplace(std::span(*arguments, *count));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return campaign->run(text_of(data, size)) ? 0 : -1;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    const std::string input = campaign->mutated(text_of(data, size), most, parlour::Random(seed));
    std::ranges::copy(input, data);
    return input.size();
}
