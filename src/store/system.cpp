#include "store/system.h"

#include <future>
#include <random>
#include <vector>

#include <QFile>
#include <QStandardPaths>

namespace parlour {
namespace {

std::filesystem::path folder_in(QStandardPaths::StandardLocation location) {
    const QByteArray base = QFile::encodeName(QStandardPaths::writableLocation(location));
    return std::filesystem::path(base.toStdString()) / "parlour";
}

}  // namespace

Clock steady_clock() {
    return [] {
        return std::chrono::duration_cast<Duration>(
            std::chrono::steady_clock::now().time_since_epoch());
    };
}

Seed fresh_seed() {
    std::random_device device;
    return Seed{device()} << 32 | device();
}

void run_on_threads(int count, const std::function<void(int)>& work) {
    std::vector<std::future<void>> others;  // Each waits for its thread when it is destroyed.
    for (int number = 1; number < count; ++number) {
        others.push_back(std::async(std::launch::async, work, number));
    }
    work(0);
    for (auto& other : others) other.get();
}

std::filesystem::path data_folder() {
    return folder_in(QStandardPaths::GenericDataLocation);
}

std::filesystem::path config_folder() {
    return folder_in(QStandardPaths::GenericConfigLocation);
}

}  // namespace parlour
