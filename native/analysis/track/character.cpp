#include "character.hpp"

namespace coyote::track {
namespace {

constexpr std::size_t mostLooks = 40;
constexpr std::size_t mostBlobs = 4;
/// Costs of a look: below the first it is the same pose, and above the last it is something else.
constexpr double samePose = 0.2;
constexpr double surelyIt = 0.36;
constexpr double maybeIt = 0.9;
/// After so many frames without it, it may be anywhere, and may have become part of the backdrop.
constexpr int longLost = 6;

Point lookSize(Point size) { return {4 * std::ceil((size.x * 1.15 + 1) / 4), std::ceil(size.y * 1.15 + 1)}; }

double massIn(const Picture& picture, Area area) {
  int marks = 0;
  area.within(picture.area()).each([&](int x, int y) { marks += picture.at(x, y).mark; });
  return 1.0 * marks / fullMark;
}

}  // namespace

int Character::marginFor(Point size) { return nearest(std::max(lookSize(size).x, lookSize(size).y)) + 2; }

Character::Character(Picture& picture, Point centre, Point size)
    : size_(size), centre_(centre), backdrop_(picture.area()), last_(nearest(size.x), nearest(size.y)) {
  const Area inside = box().within(picture.area());
  const double share = 1 / (size.x * size.y);
  learnSurroundings(picture, 1);
  inside.each([&](int x, int y) { own_.add(picture.at(x, y), share); });
  // A box may be drawn loosely, so a colour that is common just outside it is not the character's.
  Colours beside;
  Area::around(centre, size * 1.5).within(picture.area()).each([&](int x, int y) {
    if (!inside.has(x, y)) beside.add(picture.at(x, y), share);
  });
  inside.each([&](int x, int y) {
    Colour& colour = picture.at(x, y);
    const double own = own_.shareOf(colour);
    const double others = std::max(around_.shareOf(colour), beside.shareOf(colour));
    colour.mark = nearest(fullMark * ramp(own / (own + others), 0.55, 0.8));
  });
  // With no colour of its own, all that is in the box has to do.
  if (massIn(picture, inside) * share < 0.08) inside.each([&](int x, int y) { picture.at(x, y).mark = fullMark; });
  inside.each([&](int x, int y) { first_.add(picture.at(x, y), share * picture.at(x, y).mark / fullMark); });
  own_ = first_;
  kin_ = first_.blurred();
  mass_ = massIn(picture, inside);
  firstKinship_ = std::max(kinshipAt(picture, centre), 1.0);
  backdrop_.learn(picture, inside);
  centre_ = measure(picture, centre);
  ground_ = centre_.y;
  addLook(picture, centre_);
  remember(picture);
}

void Character::mark(Picture& picture, Area area, bool usesBackdrop) const {
  area.within(picture.area()).each([&](int x, int y) {
    Colour& colour = picture.at(x, y);
    const double own = std::max(first_.shareOf(colour), own_.shareOf(colour));
    colour.mark = 0;
    if (own < 1e-4) return;
    const std::optional<double> change = usesBackdrop ? backdrop_.change(x, y, colour) : std::nullopt;
    const double others = (change ? changed_ : around_).shareOf(colour);
    colour.mark = nearest(fullMark * change.value_or(1) * ramp(own / (own + others + 0.001), 0.45, 0.75));
  });
}

bool Character::isAlone(const Picture& picture, Point centre) const {
  return massIn(picture, Area::around(centre, size_ * 1.8)) <
         1.2 * massIn(picture, Area::around(centre, lookSize(size_)));
}

/// How much of the colours that a person marked is near `centre`, where 1 is as much as there was then. What has been
/// learnt since may be wrong, and this keeps it from leading further astray.
double Character::kinshipAt(const Picture& picture, Point centre) const {
  double total = 0;
  Area::around(centre, size_).within(picture.area()).each([&](int x, int y) {
    const Colour colour = picture.at(x, y);
    total += colour.mark * ramp(kin_.shareOf(colour), 0.001, 0.01);
  });
  return total / firstKinship_;
}

/// The centres of the boxes with the most marks in them and the fewest around.
std::vector<Point> Character::blobsIn(const Picture& picture, Area area) const {
  area = area.within(picture.area());
  Image<int> sums(area.width() + 1, area.height() + 1);
  area.each([&](int x, int y) {
    const int column = x - area.left;
    const int row = y - area.top;
    sums.at(column + 1, row + 1) =
        picture.at(x, y).mark + sums.at(column, row + 1) + sums.at(column + 1, row) - sums.at(column, row);
  });
  const auto marksIn = [&](Point centre, double scale) {
    const Area part = Area::around(centre, size_ * scale).within({0, 0, area.width(), area.height()});
    return sums.at(part.right, part.bottom) - sums.at(part.left, part.bottom) - sums.at(part.right, part.top) +
           sums.at(part.left, part.top);
  };
  std::vector<std::pair<double, Point>> blobs;
  for (int y = 0; y < area.height(); y += 2) {
    for (int x = 0; x < area.width(); x += 2) {
      const Point centre{1.0 * x, 1.0 * y};
      const int inner = marksIn(centre, 1);
      if (inner < 0.2 * mass_ * fullMark) continue;
      const double worth = 1.5 * inner + 0.5 * marksIn(centre, 0.6) - 0.8 * marksIn(centre, 1.6);
      blobs.emplace_back(worth, centre + Point{1.0 * area.left, 1.0 * area.top});
    }
  }
  std::vector<Point> centres;
  while (!blobs.empty() && centres.size() < (isLost() ? 2 : 1) * mostBlobs) {
    const Point best = std::ranges::max(blobs, {}, [](const auto& blob) { return blob.first; }).second;
    centres.push_back(best);
    std::erase_if(blobs, [&](const auto& blob) {
      return std::abs(blob.second.x - best.x) <= 0.6 * size_.x && std::abs(blob.second.y - best.y) <= 0.6 * size_.y;
    });
  }
  return centres;
}

Character::Match Character::matchNear(const Picture& picture, Point middle, int reach, std::size_t look,
                                      Match best) const {
  const Area all = picture.withMargin();
  const Point size = lookSize(size_);
  const Area corners{all.left + 1, all.top + 1, all.right - nearest(size.x), all.bottom - nearest(size.y)};
  const int left = nearest(middle.x - looks_[look].middle.x);
  const int top = nearest(middle.y - looks_[look].middle.y);
  Area{left - reach, top - reach, left + reach + 1, top + reach + 1}.within(corners).each([&](int x, int y) {
    const double cost = looks_[look].costAt(picture, x, y, best.cost);
    if (cost < best.cost) best = {look, x, y, cost};
  });
  return best;
}

std::optional<Character::Match> Character::find(Picture& picture, Point expected) const {
  const double length = std::sqrt(size_.x * size_.y);
  const double reach = (2 + 0.5 * lostFrames_) * length + 2 * velocity_.length();
  expected = expected + looks_[lastLook_].middle - looks_[lastLook_].anchor;
  const bool isAnywhere = lostFrames_ >= longLost;
  const Area area = isAnywhere ? picture.area() : Area::around(expected, size_ * 1.5 + Point{reach, reach} * 2);
  mark(picture, area, !isAnywhere || lostFrames_ % 2 == 0);
  const auto middleOf = [&](const Match& match) {
    return Point{1.0 * match.x, 1.0 * match.y} + looks_[match.look].middle;
  };

  std::vector<Point> places = blobsIn(picture, area);
  const Match same = matchNear(picture, expected, nearest(0.5 * length), lastLook_, {});
  places.push_back(same.cost < 1 ? middleOf(same) : expected);
  const auto distanceTo = [&](Point at) {
    return (at - expected).length() / (length * (1 + 0.25 * lostFrames_) + velocity_.length());
  };
  const auto handicapAt = [](double away) { return 0.2 * std::min(away, 2.0); };
  // The likeliest come first, so that the others can be given up early.
  std::ranges::sort(places, {}, distanceTo);
  places.erase(std::ranges::unique(places, [](Point a, Point b) { return (a - b).length() < 1.5; }).begin(),
               places.end());
  std::optional<Match> found;
  double least = 1e9;
  for (const Point at : places) {
    const double limit = std::min(least - handicapAt(distanceTo(at)), 2.0);
    Match match = matchNear(picture, at, 3, lastLook_, {.cost = limit});
    for (std::size_t look = 0; look < looks_.size(); ++look) match = matchNear(picture, at, 2, look, match);
    if (match.cost >= limit) continue;
    match = matchNear(picture, middleOf(match), 3, match.look, match);
    const Point centre = middleOf(match);
    const double away = distanceTo(centre);
    const double mass = massIn(picture, Area::around(centre, size_)) / mass_;
    const bool isNear = !isAnywhere && away < 1.2;
    // The more of its colours there are, the stranger the pose may be.
    const double allowance = isNear ? ramp(mass, 0.2, 0.8) * (1 - 0.08 * lostFrames_) : 0.3 * ramp(mass, 0.6, 0.9);
    const bool isAllThereIs = isNear && mass > 0.3 && lostFrames_ < 3 && isAlone(picture, centre);
    const bool isIt = isAllThereIs || match.cost < std::lerp(surelyIt, maybeIt, allowance);
    const double kinship = kinshipAt(picture, centre);
    const double doubt = match.cost + handicapAt(away) + 0.6 * (1 - ramp(kinship, 0, 0.6));
    if (!isIt || kinship < (isNear ? 0.15 : 0.35) || doubt >= least ||
        !picture.area().has(nearest(centre.x), nearest(centre.y)))
      continue;
    least = doubt;
    found = match;
  }
  return found;
}

/// By the marks near `centre`: across, their middle, and down, where they end.
Point Character::measure(const Picture& picture, Point centre) const {
  const Area area = Area::around(centre, {size_.x * 1.2, size_.y * 1.6}).within(picture.area());
  double total = 0;
  double moment = 0;
  double feet = std::max(nearest(centre.y), area.top);
  double solid = 1;
  for (int y = area.top; y < area.bottom; ++y) {
    double row = 0;
    double rowMoment = 0;
    double strongest = 0;
    for (int x = area.left; x < area.right; ++x) {
      const double mark = 1.0 * picture.at(x, y).mark / fullMark;
      row += mark;
      rowMoment += mark * (x + 0.5);
      if (x > area.left) strongest = std::max(strongest, (mark + 1.0 * picture.at(x - 1, y).mark / fullMark) / 2);
    }
    if (y >= nearest(centre.y)) {
      // Something else may be below a gap, but a belt of the level's colour is no gap.
      solid = y < centre.y + 0.2 * size_.y ? 1 : std::min(solid + 0.2, strongest);
      if (solid < 0.1) break;
      feet += solid;
    }
    if (y < centre.y - 0.6 * size_.y) continue;
    total += row;
    moment += rowMoment;
  }
  return total > 0 ? Point{moment / total, feet - size_.y / 2} : centre;
}

void Character::addLook(const Picture& picture, Point centre) {
  const Area area = Area::around(centre, lookSize(size_));
  if (area.within(picture.withMargin()).width() < area.width() ||
      area.within(picture.withMargin()).height() < area.height())
    return;
  // The first look is the one that a person vouched for, so it stays.
  while (looks_.size() + 2 > mostLooks)
    looks_.erase(std::ranges::min_element(looks_.begin() + 2, looks_.end(), {}, [](const Look& look) {
      return look.lastUsed + 10 * std::min(look.uses, 30);
    }));
  lastLook_ = looks_.size();
  looks_.emplace_back(picture, area, centre).lastUsed = frames_;
  looks_.push_back(looks_.back().mirrored());
}

void Character::place(const Picture& picture, const Match& match, double level) {
  Look& look = looks_[match.look];
  const Point corner = look.refined(picture, match.x, match.y);
  centre_ = corner + look.anchor;
  lastLook_ = match.look;
  look.lastUsed = frames_;
  const double mass = massIn(picture, Area::around(centre_, lookSize(size_)));
  const bool isPlain = isAlone(picture, centre_) && kinshipAt(picture, centre_) > 0.3;
  if (!isPlain || mass < 0.4 * mass_ || mass > (frames_ < 60 ? 3 : 1.6) * mass_) return;
  const Point measured = measure(picture, centre_);
  mass_ += 0.05 * (mass - mass_);
  // A pose that is known, with more beside it than usual, is touching an enemy, which must not become part of it.
  if (mass > 1.1 * mass_ && match.cost < surelyIt) return;
  if (match.cost < samePose) {
    look.anchor = look.anchor + (measured - centre_) * (1.0 / std::min(++look.uses + 1, 20));
    centre_ = corner + look.anchor;
  } else {
    // Feet are the truest guide on the ground. Elsewhere they are tucked up or smeared, and the body counts too.
    const double trust = 0.35 + 0.65 * ramp(match.cost, 0.5, 0.8);
    const bool isLevel = std::abs(measured.y - level) < 0.04 * size_.y;
    centre_ = {std::lerp(centre_.x, measured.x, trust - 0.15),
               isLevel ? measured.y : std::lerp(centre_.y, measured.y, trust)};
    addLook(picture, centre_);
  }
  learnColours(picture);
}

void Character::learnColours(const Picture& picture) {
  constexpr double rate = 0.08;
  own_.fade(1 - rate);
  box().within(picture.area()).each([&](int x, int y) {
    const Colour colour = picture.at(x, y);
    const double change = backdrop_.change(x, y, colour).value_or(1.0 * colour.mark / fullMark);
    own_.add(colour, rate * change / (size_.x * size_.y));
  });
}

void Character::learnSurroundings(const Picture& picture, double rate) {
  const Area inner = Area::around(centre_, size_ * (frames_ == 0 ? 1.1 : 1.4));
  const Area outer = Area::around(centre_, size_ * 3).within(picture.area());
  const double share = rate / (4 * size_.x * size_.y);
  around_.fade(1 - rate);
  changed_.fade(1 - rate);
  outer.each([&](int x, int y) {
    if (inner.has(x, y)) return;
    around_.add(picture.at(x, y), share);
    changed_.add(picture.at(x, y), share * backdrop_.change(x, y, picture.at(x, y)).value_or(0));
  });
}

void Character::remember(const Picture& picture) {
  const Area area = box();
  area.within(picture.area()).each([&](int x, int y) { last_.at(x - area.left, y - area.top) = picture.at(x, y); });
}

bool Character::isUnchanged(const Picture& picture) const {
  const Area area = box();
  int changes = 0;
  area.within(picture.area()).each([&](int x, int y) {
    changes += distance(last_.at(x - area.left, y - area.top), picture.at(x, y)) > 45 ? 1 : 0;
  });
  return changes <= 0.02 * mass_;
}

void Character::follow(Picture& picture, Point camera) {
  ++frames_;
  const Point scroll = camera - camera_;
  repeats_ = !isLost() && scroll.length() < 0.2 && isUnchanged(picture) ? repeats_ + 1 : 0;
  if (isRepeat()) {
    if (repeats_ > 3) velocity_ = {};
    framesToStand_ -= repeats_ > 3 ? 1 : 0;
    return;
  }
  camera_ = camera;
  backdrop_.scrollTo(camera);
  const Point before = centre_ - scroll;
  // A camera that scrolls is following it, so when it is lost, it is likely to be where it was on screen.
  const Point expected =
      isLost() && scroll.length() > 0.5 ? centre_ : before + velocity_ * std::min(lostFrames_ + 1, 4);
  const std::optional<Match> match = find(picture, expected);
  if (!match) {
    ++lostFrames_;
    framesToStand_ = 24;
    backdrop_.learn(picture, lostFrames_ < longLost ? Area::around(expected, size_ * 3) : Area{});
    return;
  }
  place(picture, *match, ground_ - camera.y);
  if (lostFrames_ >= longLost) backdrop_.forget(Area::around(centre_, size_ * 1.2));
  if (!isLost()) velocity_ = centre_ - before;
  if (lostFrames_ >= longLost) velocity_ = {};
  lostFrames_ = 0;
  // The top of a jump is level for a while too, so after rising it takes longer to count as standing.
  const bool isLevel = std::abs(velocity_.y) < 0.06 * size_.y;
  framesToStand_ = isLevel ? framesToStand_ - 1 : velocity_.y > 0 ? 3 : 24;
  if (isStanding()) ground_ = centre_.y + camera.y;
  learnSurroundings(picture, 0.3);
  backdrop_.learn(picture, Area::around(centre_, size_ * 1.6));
  remember(picture);
}

}  // namespace coyote::track
