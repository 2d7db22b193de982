// The swept body, with all that passes between it and the motor written down.
#pragma once

#include <limits>
#include <vector>

#include "body/swept.hpp"
#include "coyote/motor.hpp"
#include "world/triggers.hpp"

namespace coyote::traces {

/// One tick. What is not a number is left blank.
struct Row {
#define COYOTE_COLUMN(name) double name = std::numeric_limits<double>::quiet_NaN();
#include "columns.def"
};

class RecordingBody {
 public:
  RecordingBody(const SweptBody<Triggers>& body, const Rules& rules, std::vector<Row>& rows)
      : body_(body), rules_(rules), rows_(rows) {}

  /// The motor copies a body only to run ahead, and each tick of that has a row of its own.
  RecordingBody(const RecordingBody& other)
      : body_(other.body_), rules_(other.rules_), rows_(other.rows_), row_(other.rows_.size()) {}
  RecordingBody& operator=(const RecordingBody&) = delete;

  void look(const Character& character) { body_.look(character); }

  /// It also notes the answers that the motor may not ask for, so that a port which wrongly uses one is found out.
  [[nodiscard]] GroundContact ground(const Character& character) const {
    Row& row = this->row();
    const GroundContact ground = body_.ground(character);
    if (ground.found) {
      std::tie(row.groundFirm, row.groundVx, row.groundVy, row.groundSlope) =
          std::tuple(ground.firm, ground.speed.x, ground.speed.y, ground.slope);
    }
    note(wall(character, -1), row.leftGap, row.leftVx, row.leftVy, row.leftHazard);
    note(wall(character, 1), row.rightGap, row.rightVx, row.rightVy, row.rightHazard);
    note(ladder(character, false), character, row.ladderMiddle, row.ladderTop);
    note(ladder(character, true), character, row.belowMiddle, row.belowTop);
    if (fits(character, 0)) row.canStand = 1;
    std::ignore = ledge(character);
    return ground;
  }

  [[nodiscard]] std::optional<WallContact> wall(const Character& character, int side) const {
    return body_.wall(character, side);
  }
  [[nodiscard]] bool fits(const Character& character, double lowered) const { return body_.fits(character, lowered); }
  [[nodiscard]] bool hasLadders() const { return body_.hasLadders(); }
  [[nodiscard]] std::optional<LadderContact> ladder(const Character& character, bool below) const {
    return body_.ladder(character, below);
  }
  [[nodiscard]] std::optional<LedgeContact> ledge(const Character& character) const {
    const std::optional<LedgeContact> ledge = body_.ledge(character);
    // The character may have turned since the ground was sensed.
    Row& row = this->row();
    row.ledgeGap = row.ledgeTop = row.ledgeVx = row.ledgeVy = row.ledgeRoom = Row{}.ledgeGap;
    if (ledge) {
      std::tie(row.ledgeGap, row.ledgeTop, row.ledgeVx, row.ledgeVy) =
          std::tuple(ledge->distance, ledge->top, ledge->speed.x, ledge->speed.y);
      if (ledge->hasRoom) row.ledgeRoom = 1;
    }
    return ledge;
  }
  int dropThrough(Character& character) { return body_.dropThrough(character); }

  [[nodiscard]] bool blocked(const Character& character, Side way, const Nudges& nudges) const {
    if (!body_.blocked(character, way, nudges)) return false;
    (way == Side::left ? row().blockedLeft : way == Side::right ? row().blockedRight : row().blockedAbove) = 1;
    return true;
  }

  Events move(Character& character, const Nudges& nudges) {
    Row& row = this->row();
    std::tie(row.moveVx, row.moveVy) = std::tuple(character.vx, character.vy);
    std::tie(row.risingLeft, row.risingRight, row.fallingLeft, row.fallingRight) =
        std::tuple(nudges.sideways(1, -1), nudges.sideways(1, 1), nudges.sideways(-1, -1), nudges.sideways(-1, 1));
    std::tie(row.leftUp, row.rightUp, row.leftDown, row.rightDown) =
        std::tuple(nudges.up(-1), nudges.up(1), nudges.down(-1), nudges.down(1));
    const double before = character.y;
    touched_ = body_.move(character, nudges);
    row.rise = character.y - before;
    row.touched = touched_;
    return touched_;
  }

  Events wait(Character& character, const Nudges& nudges) {
    const Events events = body_.wait(character, nudges);
    row().touched = touched_ | events;
    ++row_;
    return events;
  }

 private:
  [[nodiscard]] Row& row() const {
    if (row_ == rows_.size()) rows_.push_back({.ahead = static_cast<double>(row_)});
    return rows_[row_];
  }

  static void note(const std::optional<WallContact>& wall, double& gap, double& vx, double& vy, double& hazard) {
    if (wall) std::tie(gap, vx, vy) = std::tuple(wall->distance, wall->speed.x, wall->speed.y);
    if (wall && wall->hazardAhead) hazard = 1;
  }

  void note(const std::optional<LadderContact>& ladder, const Character& character, double& middle, double& top) const {
    if (!ladder) return;
    middle = ladder->x - character.x;
    top = ladder->top - toTiles(rules_.boxOf(character).bottom);
  }

  SweptBody<Triggers> body_;
  const Rules& rules_;
  std::vector<Row>& rows_;
  std::size_t row_ = 0;
  Events touched_ = 0;
};

}  // namespace coyote::traces
