// Why a parameter does nothing.
#include "coyote/rules.hpp"

namespace coyote {
namespace {

struct AbilityNeeds {
  Need on;
  Need allowed;
  Need other;
  const char* off;
  const char* forbidden;
};

constexpr std::array needs{
#define COYOTE_ABILITY(key, other, several, one, off, button) \
  AbilityNeeds{Need::key, Need::key##Allowed, Need::other, off, "This level turns " several " off."},
#include "tables/abilities.def"
};

std::string_view unless(bool fine, std::string_view reason) { return fine ? std::string_view() : reason; }

bool hasEnemies(const Level& level) {
  return std::any_of(level.foes().begin(), level.foes().end(), [](const Foe& foe) { return foe.isEnemy; });
}

bool hasZone(const Level& level, ZoneKind kind) {
  return std::any_of(level.zones().begin(), level.zones().end(), [&](const Zone& zone) { return zone.kind == kind; });
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): an ability needs at most one other.
std::string_view whyIdle(Need need, const Parameters& parameters, const Level& level) {
  const Rules rules(parameters, level.notes);
  const bool swept = rules.mover == Mover::swept;
  switch (need) {
    case Need::nothing: return {};
    case Need::swept: return unless(swept, "Only the swept mover uses this.");
    case Need::stepped: return unless(!swept, "Only the stepped mover uses this; the swept one senses by contact.");
    case Need::rays:
      return unless(!swept || rules.wallJump,
                    "With the swept mover, rays only set the reach of a wall jump, which is off.");
    case Need::momentum: return unless(rules.keepMomentum, "Keep momentum is off.");
    case Need::apex: return unless(rules.apexThreshold > 0, "There is no apex while Apex begins is 0.");
    case Need::springs: return unless(level.count(Tile::spring) > 0, "This level has no springs.");
    case Need::enemies: return unless(hasEnemies(level), "This level has no enemies.");
    case Need::crumbling: return unless(level.count(Tile::crumbling) > 0, "This level has no crumbling blocks.");
    case Need::returning:
      return unless(hasEnemies(level) || level.count(Tile::crumbling) + level.count(Tile::refill) > 0,
                    "This level has nothing that comes back.");
#define COYOTE_ZONE(name, ...) \
  case Need::name:             \
    return unless(hasZone(level, ZoneKind::name), "This level has no " #name ".");
#include "tables/zones.def"
    default: break;
  }
  const auto isItsRow = [&](const AbilityNeeds& row) { return row.on == need || row.allowed == need; };
  const auto row = static_cast<std::size_t>(std::find_if(needs.begin(), needs.end(), isItsRow) - needs.begin());
  if (level.notes.without[row]) return needs[row].forbidden;
  if (const std::string_view other = whyIdle(needs[row].other, parameters, level); !other.empty()) return other;
  if (needs[row].on == Need::ladders && level.count(Tile::ladder) == 0) return "This level has no ladders.";
  if (need == needs[row].allowed) return unless(!level.notes.with[row], "This level turns it on.");
  const std::array isOn{
#define COYOTE_ABILITY(key, ...) static_cast<bool>(rules.key),
#include "tables/abilities.def"
  };
  return unless(isOn[row], needs[row].off);
}

const char* abilityNeeded(Need need) {
  for (std::size_t row = 0; row < needs.size(); ++row) {
    if (needs[row].on == need) return abilities[row];
  }
  return "";
}

}  // namespace coyote
