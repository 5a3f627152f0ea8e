title: Declare Attackers Step
nothing to show:
  508.7d: Every multiplayer game that is offered lets several players be attacked.
not counted:
  508.7e: It belongs to the limited range of influence option.
