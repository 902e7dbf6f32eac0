extends "res://case.gd"

## Two zaps of player 0 end it.
const DUEL := """
rules.tick_rate = 60
abilities.zap = { cooldown = 0.1, range = 50, do = [{ damage = 50 }] }
units.hero = { move_speed = 3, abilities = ["zap"] }
teams.ants.units = [{ unit = "hero", at = [4, 4], player = 0 }]
teams.bees.units = [{ unit = "hero", at = [4, 28], player = 1 }]
"""

var server := FracasServer.new()
var notices: Dictionary[String, Dictionary] = {}
var seats: Array[FracasBattle] = []
var winners: Array[String] = []


func _ready() -> void:
	add_child(server)
	server.noticed.connect(func(notice: Dictionary) -> void: notices[notice.event] = notice)


func new_seat() -> FracasBattle:
	var battle := idle_battle()
	battle.ended.connect(func(winner: String) -> void: winners.append(winner))
	seats.append(battle)
	return battle


func carried_seat(content: FracasContent, options: Dictionary) -> FracasBattle:
	var peer := seats.size()
	var battle := new_seat()
	battle.message_ready.connect(func(bytes: PackedByteArray, _delivery: int) -> void: server.receive(peer, bytes))
	equal(battle.join_carried(content, options), OK)
	return battle


func serve_carried(content: FracasContent, options: Dictionary = {}) -> void:
	server.auto_advance = false
	server.message_ready.connect(func(peer: int, bytes: PackedByteArray, delivery: int) -> void:
		if delivery != FracasBattle.DELIVERY_CLOSE:
			seats[peer].receive(bytes)
	)
	equal(server.start_carried(content, options), OK)


func play_carried(count: int) -> void:
	for frame in count:
		server.advance(1.0 / 60)
		for battle in seats:
			battle.advance(1.0 / 60)


func until(is_done: Callable) -> void:
	var deadline := Time.get_ticks_msec() + 15000
	while not is_done.call() and Time.get_ticks_msec() < deadline:
		OS.delay_msec(4)
		await frames(1)
	holds(is_done.call(), "it did not happen in time")


func test_a_match_on_loopback_ends_alike_for_all_and_is_recorded() -> void:
	equal(server.listen(content_of(DUEL), {"seed": -2, "replays": "user://matches"}), OK)
	var content := FracasLoader.new().fetch(server.get_code())
	for options: Dictionary in [{"player": 0}, {"player": 1, "prediction": 0}]:
		equal(new_seat().join(content, server.get_code(), options), OK)
		seats[-1].auto_advance = true
	await until(func() -> bool: return seats[0].get_link() == FracasBattle.LINK_PLAYING)
	seats[0].advanced.connect(seats[0].cast.bind("zap"))
	await until(func() -> bool: return winners.size() == 2 and notices.has("recorded"))
	equal(winners, ["ants", "ants"])
	for battle in seats:
		equal([battle.get_checksum_hex(), battle.get_seed()], [notices.ended.checksum, -2])
	equal(fracas(["replay", notices.recorded.path]).checksum, notices.ended.checksum)
	fails(seats[0].step(), ERR_UNAVAILABLE, "server's clock")
	equal(server.dispose(), OK)
	fails(server.dispose(), ERR_UNCONFIGURED, "disposed")
	fails(server.get_code(), "", "disposed")


func test_a_carried_match_has_rollback_and_thin_clients() -> void:
	serve_carried(content_of(DUEL))
	var ant := carried_seat(content_of(DUEL), {"player": 0, "input_delay": 0})
	var bee := carried_seat(content_of(DUEL), {"player": 1, "thin": true})
	var predicted: Array[int] = []
	var settled: Array[int] = []
	ant.event_happened.connect(func(event: FracasEvent) -> void:
		if event.is_predicted:
			predicted.append(event.id)
	)
	for outcome: Signal in [ant.event_confirmed, ant.event_retracted]:
		outcome.connect(func(event: FracasEvent) -> void: settled.append(event.id))
	play_carried(30)
	equal([ant.get_player(), bee.get_player(), ant.describe_match().players], [0, 1, [0, 1]])
	holds(ant.get_confirmed_tick() > 0 and ant.get_confirmed_tick() < ant.get_tick())
	bee.stick(Vector2.RIGHT)
	play_carried(20)
	bee.stick(Vector2.ZERO)
	ant.cast("zap")
	play_carried(30)
	for battle in seats:
		equal(shown(battle, 1, "health"), 50.0)
		holds(absf(shown(battle, 1, "positions").x - 5) < 0.11)
	ant.cast("zap")
	play_carried(60)
	equal([winners, ant.get_checksum_hex()], [["ants", "ants"], notices.ended.checksum])
	settled.sort()
	holds(predicted.size() > 0)
	equal(settled, predicted)


func test_a_seat_is_taken_back_after_a_break_and_then_left() -> void:
	serve_carried(content_of(DUEL), {"start_with": 1})
	var battle := carried_seat(content_of(DUEL), {})
	play_carried(20)
	equal([server.line_broke(0), battle.line_broke(), battle.get_link()], [OK, OK, FracasBattle.LINK_LOST])
	play_carried(5)
	equal(notices.left.how, "lost")
	equal(battle.reconnect(), OK)
	play_carried(20)
	equal(battle.get_link(), FracasBattle.LINK_PLAYING)
	equal(battle.leave(), OK)
	play_carried(5)
	equal([battle.get_link(), notices.left.how], [FracasBattle.LINK_LEFT, "quit"])


func test_the_server_gives_any_command_and_a_seat_sees_its_own_offer() -> void:
	var content := content_of(DUEL + """
talents.grit = {}
abilities.learn = { auto = true, cooldown = 99, target = "self", do = [{ offer = ["grit"], count = 1 }] }
units.pupil.abilities = ["learn"]
""")
	serve_carried(content, {"start_with": 1})
	var battle := carried_seat(content, {"player": 1})
	play_carried(20)
	equal(server.command({"do": "spawn", "team": "bees", "unit": "pupil", "at": Vector2(20, 20), "player": 1}), OK)
	play_carried(40)
	equal([battle.get_offer().size(), battle.get_offer(0).size()], [1, 0])


func test_a_refusal_is_told_once() -> void:
	serve_carried(content_of(DUEL))
	var battle := carried_seat(content_of(FIELD), {})
	play_carried(10)
	equal(battle.get_link(), FracasBattle.LINK_REFUSED)
	fails(battle.advance(0), ERR_CONNECTION_ERROR, "content")
	fails(battle.join(content_of(DUEL), "nonsense"), ERR_INVALID_PARAMETER, "code")


func test_callables_run_in_a_carried_server_and_never_in_one_that_listens() -> void:
	var loader := FracasLoader.new()
	loader.add_command("smite", {}, func(context: FracasContext) -> bool: return context.deal_damage(1, 7) > 0)
	var content := loader.load_text(DUEL)
	fails(server.listen(content), ERR_UNAVAILABLE, "thread of its own")
	serve_carried(content, {"start_with": 1, "allow": ["smite"]})
	var battle := carried_seat(content, {"thin": true})
	var news: Array[String] = []
	battle.noticed.connect(func(notice: Dictionary) -> void: news.append(notice.event))
	play_carried(20)
	battle.command({"do": "custom", "custom": "smite", "id": 0})
	battle.command({"do": "order", "id": 1, "hold": true})
	play_carried(30)
	equal([shown(battle, 1, "health"), news[-1]], [93.0, "denied"])


func test_a_command_cannot_call_or_free_its_server() -> void:
	var loader := FracasLoader.new()
	loader.add_command("meddle", {}, func(_context: FracasContext) -> bool:
		fails(server.dispose(), ERR_BUSY, "playing a tick")
		server.free()
		pushed("cannot free")
		return true
	)
	var content := loader.load_text(DUEL + 'commands = [{ tick = 5, do = "custom", custom = "meddle" }]')
	serve_carried(content, {"start_with": 1})
	carried_seat(content, {"thin": true})
	play_carried(20)
	await frames(2)
	holds(not is_instance_valid(server))
