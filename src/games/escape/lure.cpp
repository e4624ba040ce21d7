#include "games/escape/lure.h"

#include <algorithm>

#include "games/common/board/steps.h"

namespace parlour::escape {
namespace {

/// A post, and the one before it on a shortest way from the player.
struct Post {
    Cell cell;
    int before = 0;
};

std::vector<Post> nearest_posts(const Chase& chase, int count) {
    CellSet unseen = CellSet::all(chase.size()) - chase.mines;
    unseen.erase(chase.player.cell());
    std::vector<Post> posts{{chase.player.cell()}};
    for (int next = 0; next < std::ssize(posts) && std::ssize(posts) < count; ++next) {
        for (const Cell step : adjacent_offsets) {
            const Cell cell = posts[next].cell + step;
            if (!unseen.contains(cell)) continue;
            unseen.erase(cell);
            posts.push_back({cell, next});
        }
    }
    return posts;
}

/// Plays until a chaser is destroyed or the game ends, and gives the actions.
std::vector<Input> walk_and_wait(Chase& chase, const std::vector<Post>& posts, int post,
                                 int beat_ticks) {
    std::vector<Direction> steps;  // The last first.
    for (; post > 0; post = posts[post].before) {
        steps.push_back(*direction_between(posts[posts[post].before].cell, posts[post].cell));
    }
    std::vector<Input> actions;
    for (const int left = chase.chasers_left(); !chase.ended() && chase.chasers_left() == left;) {
        if (!steps.empty() && chase.player.ticks_since_step() + 1 >= beat_ticks) {
            chase.player.steer(steps.back());
            actions.push_back(input_of(steps.back()));
            steps.pop_back();
        }
        chase.tick();
        actions.push_back(Input::tick);
    }
    return actions;
}

}  // namespace

std::optional<std::vector<Input>> find_lure(const Chase& chase, const Luring& luring) {
    // Most first kills leave much the same for the second, so a few are enough to follow up.
    int follow_ups = 4;
    const std::vector<Post> posts = nearest_posts(chase, luring.posts);
    for (int post = 0; post < std::ssize(posts) && follow_ups > 0; ++post) {
        Chase after = chase;
        std::vector<Input> actions = walk_and_wait(after, posts, post, luring.beat_ticks);
        if (after.ended() && after.fate != Fate::won) continue;
        if (after.ended() || luring.kills == 1) return actions;
        --follow_ups;
        if (const auto rest = find_lure(after, {luring.beat_ticks, luring.posts, 1})) {
            actions.insert(actions.end(), rest->begin(), rest->end());
            return actions;
        }
    }
    return std::nullopt;
}

bool is_won_by_standing_still(Chase chase) {
    while (!chase.ended()) chase.tick();
    return chase.fate == Fate::won;
}

}  // namespace parlour::escape
