#include "camera.hpp"

namespace coyote::render {
namespace {

/// CSS pixels to a tile: about 30 by 17 tiles, fewer on a small screen, and all of `bounds` if it nearly fits.
double naturalScale(const Sides& bounds, double width, double height) {
  const double usual = std::max(std::min(width / 30, height / 17), std::min({22.0, width / 16, height / 11}));
  const double whole = std::min(width / (bounds.right - bounds.left), height / (bounds.top - bounds.bottom));
  return whole >= 0.78 * usual ? std::min(whole, 2.2 * usual) : usual;
}

/// The share of the way to cover in `seconds`. It is close to 1 - exp(-t), at any frame rate.
double easing(double seconds, double damping) {
  if (damping <= 0) return 1;
  const double t = seconds / damping;
  return 1 - 1 / (1 + t + t * t / 2);
}

/// As `std::clamp`, but the middle of a range that has closed up.
double within(double value, double low, double high) {
  return low <= high ? std::clamp(value, low, high) : (low + high) / 2;
}

/// CSS pixels around a wanted area, for the handles and labels at its edges.
constexpr double wantedMargin = 24;
/// CSS pixels to a tile, below which the character is hard to make out.
constexpr double leastScale = 10;
/// The ears, the tail and a stretch reach this many tiles beyond the box.
constexpr double drawnMargin = 0.5;
/// However large they are set, the dead zone and the offsets take at most this share of the view.
constexpr double mostOfView = 0.8;
constexpr double snapSeconds = 0.1;
constexpr double shakeSeconds = 0.35;

/// How far a tick shakes the view, in tiles. `drop` is from where the character last stood.
double impactOf(const State& before, Events events, double drop) {
  if ((events & event::died) != 0) return 0.5;
  if ((events & event::pounded) != 0) return 0.4;
  if ((events & event::stomped) != 0) return 0.2;
  // A glide or a slide down a wall ends softly, however long it was.
  const bool isHard = (events & event::landed) != 0 && drop >= 4 && before.vy < -10;
  return isHard ? std::min(drop / 30, 0.35) : 0;
}

}  // namespace

void Camera::resize(int width, int height, double pixelRatio) {
  viewport_.width = width;
  viewport_.height = height;
  pixelRatio_ = pixelRatio;
  cut();
}

double Camera::scaleFor(const Sides& bounds, double zoom) const {
  const double width = viewport_.width / pixelRatio_;
  const double height = viewport_.height / pixelRatio_;
  const double usual = naturalScale(bounds, width, height) * zoom;
  if (!hasWanted()) return usual;
  const double across = (width - covered_.left - covered_.right - 2 * wantedMargin) / (wanted_.right - wanted_.left);
  const double up = (height - covered_.bottom - covered_.top - 2 * wantedMargin) / (wanted_.top - wanted_.bottom);
  return std::min(std::max(std::min(across, up), leastScale), usual);
}

Point Camera::showing(const Sides& area, Point centre) const {
  const auto reach = [&](int side, double covered) { return (side / 2.0 - covered * pixelRatio_) / viewport_.scale; };
  return {within(centre.x, area.right - reach(viewport_.width, covered_.right),
                 area.left + reach(viewport_.width, covered_.left)),
          within(centre.y, area.top - reach(viewport_.height, covered_.top),
                 area.bottom + reach(viewport_.height, covered_.bottom))};
}

void Camera::observe(const State& before, const State& state, const Settings& settings) {
  const double impact = impactOf(before, state.events, stoodAt_ - before.y);
  if (impact > shakeSize_ * shakeLeft_) {
    shakeSize_ = impact;
    shakeLeft_ = 1;
  }
  if ((state.events & event::respawned) != 0) {
    guides_.anchor = {state.x, state.y};
    guides_.ground = stoodAt_ = state.y;
    if (settings.reducedMotion) cut();
  } else if (state.grounded || state.swim.active || state.mode == Mode::ladder || state.mode == Mode::climb ||
             state.mode == Mode::ledge) {
    // Ground is sensed at the start of a tick, and by its end a jump may have left it.
    guides_.ground = stoodAt_ = before.y;
  }
}

Sides Camera::enterRoom(const World& world, Point target) {
  const Level& level = world.level();
  const std::vector<Rectangle>& rooms = level.notes.rooms;
  int found = -1;
  int passed = -1;
  for (int index = 0; index < std::ssize(rooms); ++index) {
    const Sides room = sidesOf(rooms[index]);
    if (target.x < room.left || target.x > room.right) continue;
    // Where rooms overlap, it keeps the one that it has. Nor does a jump over a room, or a fall under it, leave it.
    if (target.y >= room.bottom && target.y <= room.top) {
      if (found < 0 || index == room_) found = index;
    } else if (index == room_ && !world.state().grounded) {
      passed = index;
    }
  }
  if (found < 0) found = passed;
  if (found != room_ && placed_) {
    slideFrom_ = viewport_;
    slideLeft_ = 1;
  }
  room_ = found;
  return found < 0 ? Sides{0, 1.0 * level.width(), 0, 1.0 * level.height()} : sidesOf(rooms[found]);
}

double Camera::takeAim(const State& state, Point target, Point half, const Settings& settings, double seconds) {
  auto& [zone, anchor, ground, aim] = guides_;
  if (!placed_) {
    anchor = target;
    ground = stoodAt_ = target.y;
  }
  const Point most{mostOfView * half.x, mostOfView * half.y};
  const double across = std::min(settings.deadZoneWidth / 2, most.x);
  const double down = std::min(settings.deadZoneHeight / 2, most.y);
  const double up = settings.platformSnap ? most.y : down;
  const double pushedTo = std::clamp(anchor.x, target.x - across, target.x + across);
  // Inside the dead zone, neither turning nor running moves the camera.
  const bool isPushed = across == 0 || !placed_ || pushedTo != anchor.x;
  if (isPushed) way_ = state.facing;
  ground = settings.platformSnap ? std::clamp(ground, target.y - up, target.y + down) : anchor.y;
  const double snapped = anchor.y + (ground - anchor.y) * easing(seconds, snapSeconds);
  anchor = {pushedTo, std::clamp(snapped, target.y - up, target.y + down)};
  zone = {anchor.x - across, anchor.x + across, anchor.y - down, anchor.y + up};

  const double ahead = (isPushed ? state.vx * settings.lookAhead : 0) + way_ * settings.facingOffset;
  const double wantedLead = settings.reducedMotion ? 0 : std::clamp(ahead, -half.x / 2, half.x / 2);
  lead_ += (wantedLead - lead_) * (placed_ ? easing(seconds, 0.4) : 1);
  const double rise = half.y / 6 + (covered_.top - covered_.bottom) * pixelRatio_ / viewport_.scale / 2;
  aim = {anchor.x + lead_ + std::clamp(settings.offsetX, -most.x, most.x),
         anchor.y + rise + std::clamp(settings.offsetY, -most.y, most.y)};
  return magnitude(wantedLead - lead_) + magnitude(ground - snapped);
}

bool Camera::addMotion(const Settings& settings, double seconds) {
  const bool moves = placed_ && !settings.reducedMotion;
  slideLeft_ = moves && settings.roomTime > 0 ? std::max(slideLeft_ - seconds / settings.roomTime, 0.0) : 0;
  shakeLeft_ = moves && settings.shake > 0 ? std::max(shakeLeft_ - seconds / shakeSeconds, 0.0) : 0;
  const double old = slideLeft_ * slideLeft_ * (3 - 2 * slideLeft_);
  const double shake = settings.shake * shakeSize_ * shakeLeft_;
  viewport_.scale += (slideFrom_.scale - viewport_.scale) * old;
  viewport_.centre = {centre_.x + (slideFrom_.centre.x - centre_.x) * old + 0.5 * shake * wave(3.3 * shakeLeft_),
                      centre_.y + (slideFrom_.centre.y - centre_.y) * old + shake * wave(4.4 * shakeLeft_)};
  return slideLeft_ + shakeLeft_ > 0;
}

bool Camera::follow(const World& world, Point target, const Settings& settings, double seconds) {
  if (heldScale_ > 0) {
    viewport_.centre = centre_ = heldCentre_;
    slideLeft_ = shakeLeft_ = 0;
    viewport_.scale = heldScale_ * pixelRatio_;
    return false;
  }
  const Level& level = world.level();
  const int lastRoom = room_;
  const Sides bounds = enterRoom(world, target);
  viewport_.scale = scaleFor(bounds, settings.zoom) * pixelRatio_;
  const Point half{viewport_.width / viewport_.scale / 2, viewport_.height / viewport_.scale / 2};
  const double aimLeft = takeAim(world.state(), target, half, settings, seconds);
  const Point aim = guides_.aim;

  const double tilesPerPixel = pixelRatio_ / viewport_.scale;
  const double margin = std::min(2.0, half.y / 2);
  // Where the view is taller than the level, some of the spare room goes below it.
  const double spare = std::clamp((2 * half.y - level.height()) / 4, 0.0, 3.0);
  // A level that starts near its bottom gets more, which lifts the character off the foot of the view.
  const double lift = std::clamp(0.6 * half.y - level.spawn.value_or(Cell{0, level.height()}).row, 0.0, 3.0);
  const double lowest = half.y - std::max(spare, lift);
  const double highest = std::max({level.height() - half.y, target.y + margin - half.y, lowest});
  Point goal{
      within(aim.x, bounds.left + half.x, bounds.right - half.x),
      room_ < 0 ? std::clamp(aim.y, lowest, highest) : within(aim.y, bounds.bottom + half.y, bounds.top - half.y)};

  const auto grown = [](const Sides& area, double by) {
    return Sides{area.left - by, area.right + by, area.bottom - by, area.top + by};
  };
  // The camera does not follow a fall out of the level.
  const double y = std::max(target.y, 0.0);
  const Parameters& size = world.parameters();
  const Sides box{target.x - size.extentsX, target.x + size.extentsX, y - size.extentsY, y + size.extentsY};
  if (hasWanted()) goal = showing(grown(wanted_, wantedMargin * tilesPerPixel), goal);
  // Only a covered side makes the camera look past the edge of the level or the room.
  Sides body = grown(box, drawnMargin);
  if (covered_.left == 0) body.left = std::max(body.left, bounds.left);
  if (covered_.right == 0) body.right = std::min(body.right, bounds.right);
  if (covered_.bottom == 0) body.bottom = std::max(body.bottom, std::min(bounds.bottom, y));
  goal = showing(body, goal);

  Point& centre = centre_;
  const double share = placed_ && room_ == lastRoom ? easing(seconds, settings.damping) : 1;
  centre = {centre.x + (goal.x - centre.x) * share, centre.y + (goal.y - centre.y) * share};
  // However slow the camera, the character stays in view.
  centre.x = std::clamp(centre.x, goal.x - half.x * 0.45, goal.x + half.x * 0.45);
  centre.y = std::clamp(centre.y, goal.y - half.y * 0.6, goal.y + half.y * 0.6);
  centre = showing(body, centre);
  const bool isMoving = addMotion(settings, seconds);
  placed_ = true;
  return isMoving || (magnitude(goal.x - centre.x) + magnitude(goal.y - centre.y) + aimLeft) * viewport_.scale > 0.4;
}

}  // namespace coyote::render
