#pragma once

#include <filesystem>

#include "net/hosting.h"
#include "store/own_file.h"
#include "table/record.h"

namespace parlour::net {

/// A hosted game's autosave: an ordinary save, and beside it a `.hosting` file that only its owner
/// can read. While a host runs there is an empty `.lock` file too, which only a kill leaves behind.
/// Each function throws an Error that names the file.
class HostedSave {
public:
    /// A game that no running program hosts.
    struct Left {
        std::filesystem::path path;
        bool host_was_killed = false;  ///< It says so only once.
    };

    explicit HostedSave(std::filesystem::path path);
    HostedSave(const HostedSave&) = delete;
    HostedSave& operator=(const HostedSave&) = delete;
    ~HostedSave();

    /// A new name in Parlour's own folder for such games.
    [[nodiscard]] static std::filesystem::path fresh_path(const std::filesystem::path& data_folder,
                                                          const GameModel& game);
    /// The latest in that folder. It does not throw.
    [[nodiscard]] static std::optional<Left> latest_left(const std::filesystem::path& data_folder);

    [[nodiscard]] const std::filesystem::path& path() const { return save_.path(); }
    /// Whether a host has left a game here to be resumed.
    [[nodiscard]] bool exists() const;
    [[nodiscard]] std::pair<Record, Hosting> load() const;
    void keep(const Record& record, const Hosting& hosting);
    /// These two do not throw. The first leaves the save as an ordinary one.
    void end_hosting() const;
    void remove() const;

private:
    [[nodiscard]] std::filesystem::path hosting_path() const;

    OwnFile save_;  // Held from the first keep() on.
    std::optional<Hosting> kept_;
};

}  // namespace parlour::net
