#include "coyote/player.hpp"

namespace coyote {
namespace {

std::string_view nameOf(Pose pose) {
  std::string_view names;
#define COYOTE_ENUM(Name, help, ...) \
  if (std::is_same_v<Name, Pose>) names = #__VA_ARGS__;
#include "tables/enums.def"
  for (int before = static_cast<int>(pose); before > 0; --before) names.remove_prefix(names.find(' ') + 1);
  return names.substr(0, names.find(','));
}

/// Sets a flag for as long as it lives, also if the game's code throws.
class Raised {
 public:
  explicit Raised(bool& flag) : flag_(flag), before_(std::exchange(flag, true)) {}
  Raised(const Raised&) = delete;
  Raised& operator=(const Raised&) = delete;
  ~Raised() { flag_ = before_; }

 private:
  bool& flag_;
  bool before_;
};

}  // namespace

Events Player::step(const FrameInput& input) {
  if (input.respawn) {
    interrupt();
  } else if (!isSuspended_) {
    askMoves(input);
    stepMove(input);
  }
  Overrides overrides{.modifiers = modifiers_.all(), .isSuspended = isSuspended_};
  if (running_) overrides.drive = motor::Drive{velocity(), running_->falls, running_->crouches};
  const Events events = world_.step(input, overrides);
  if (running_ && (events & endsOwnMove) != 0) {
    // The move's `end` may set the speed, and must not take a bounce away.
    const double rise = velocity().y;
    interrupt();
    const bool bounces = ((events | untold_) & event::respawned) == 0;
    if (bounces && (events & event::sprung) != 0) bounce(rise);
    if (bounces && (events & event::stomped) != 0) stomp();
  }
  return events | std::exchange(untold_, 0);
}

void Player::askMoves(const FrameInput& input) {
  // A stomp has its bounce first. The list may change as it is asked.
  for (std::size_t index = 0; index < moves_.size() && !running_ && !isSuspended_ && !state().stomp.isDue; ++index) {
    const std::shared_ptr<OwnMove> move = moves_[index];
    if (move->starts(*this, input)) startMove(move);
  }
}

void Player::stepMove(const FrameInput& input) {
  // A move that another hands over to has its first step at once. Two that hand over for ever must not hang the game.
  constexpr int mostHandOvers = 8;
  for (int turn = 0; running_ && turn < mostHandOvers; ++turn) {
    const std::shared_ptr<OwnMove> move = running_;
    const unsigned run = starts_;
    bool goesOn = false;
    {
      const Raised inMove(isInMove_);
      goesOn = move->step(*this, input, world_.setup().rules.dt);
    }
    if (!goesOn && starts_ == run) endMove();
    if (starts_ == run) return;
  }
}

std::string_view Player::pose() const {
  if (isSuspended_) return suspendedPose_;
  return running_ ? running_->pose : nameOf(motor::poseOf(state()));
}

std::string Player::pushBy(Point speed, bool knocksBack) {
  if (isSuspended_) return {};
  // What the move's `end` does to the speed must come first, but a push that is refused ends nothing.
  const bool isInRange = magnitude(speed.x) <= speedLimit && magnitude(speed.y) <= speedLimit;
  if (isInRange && (knocksBack || !isInMove_)) interrupt();
  return world_.push(speed, knocksBack);
}

std::string Player::push(Point speed) { return pushBy(speed, false); }

std::string Player::knockBack(Point speed) { return pushBy(speed, true); }

std::string Player::bounce(double speed) {
  if (isSuspended_) return {};
  if (speed >= 0 && speed <= speedLimit) interrupt();
  return world_.bounce(speed);
}

void Player::stomp() {
  if (isSuspended_) return;
  interrupt();
  world_.stomp();
}

void Player::die() {
  if (isSuspended_) return;
  const std::int32_t deaths = state().deaths;
  interrupt();
  if (state().deaths == deaths) world_.die();
  untold_ |= event::died | event::respawned;
}

void Player::respawn() {
  interrupt();
  isSuspended_ = false;
  world_.respawn();
  untold_ |= event::respawned;
}

void Player::addMove(std::shared_ptr<OwnMove> move) {
  if (move && std::find(moves_.begin(), moves_.end(), move) == moves_.end()) moves_.push_back(std::move(move));
}

void Player::removeMove(const std::shared_ptr<OwnMove>& move) {
  const bool isRunning = move == running_;
  std::erase(moves_, move);
  if (isRunning) endMove();
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the copy keeps the move alive, were it `running_` itself.
bool Player::startMove(std::shared_ptr<OwnMove> move) {
  if (!move || isInterrupting_) return false;
  interrupt();
  if (isSuspended_) return false;
  running_ = move;
  ++starts_;
  const Raised inMove(isInMove_);
  move->begin(*this);
  return true;
}

void Player::endMove() {
  if (const std::shared_ptr<OwnMove> move = std::exchange(running_, nullptr)) move->end(*this);
}

void Player::interrupt() {
  const Raised interrupting(isInterrupting_);
  endMove();
}

void Player::suspend(std::string_view pose) {
  suspendedPose_ = pose;
  interrupt();
  isSuspended_ = true;
  world_.stop();
}

void Player::resume() {
  if (!std::exchange(isSuspended_, false)) return;
  world_.stop();
  (void)world_.moveTo(position());
}

}  // namespace coyote
