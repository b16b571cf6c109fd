from game.released import moves

moves.install()
