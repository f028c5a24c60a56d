/**
 * The vertex shader's half of a `Pose`: `pose` moves a vertex, in voxels, from where it was built to where it is now.
 * The shader that includes this declares `motion`, `rotor`, `turning` and `state`.
 */
export const POSE_GLSL = /* glsl */ `
  attribute vec4 part;    // the middle of its part, and that part's height off the ground
  attribute vec4 posture; // lean east, lean south, stretch, apart

  vec2 turn(vec2 point, float angle) {
    float c = cos(angle), s = sin(angle);
    return vec2(point.x * c + point.y * s, point.y * c - point.x * s);
  }

  void moveLimbs(inout vec3 point, inout vec3 facing, float time, float afloat) {
    float recoil = state.x, wreck = state.y, gait = turning.z * 6.2832, stride = turning.w * (1.0 - wreck);
    float spin = rotor.z * (time * 15.0 + gait * 2.0);
    point.xz = rotor.xy + turn(point.xz - rotor.xy, spin);
    facing.xz = turn(facing.xz, spin);
    // A foot goes back at an even speed, which is the ground's, and comes forward through the air.
    float reach = abs(fract(turning.z - 0.25) * 4.0 - 2.0) - 1.0, lift = cos(gait);
    point.x += motion.x * reach * stride - motion.z * recoil;
    point.y += max(0.0, motion.x * lift) * stride * 0.55 + motion.y * (sin(time * 6.0) - wreck);
    float sway = sin(time * 2.1);
    point.y += mix(min(position.y, 8.0) * (sway * 0.025 + abs(lift) * stride * 0.08), sway * 0.7, afloat);
  }

  void comeApart(inout vec3 point, inout vec3 facing, float apart) {
    float opened = max(-apart, 0.0), thrown = clamp(apart, 0.0, 1.0), gone = clamp(apart - 1.0, 0.0, 1.0);
    float chance = fract(dot(part.xyz, vec3(0.731, 0.377, 0.593)) + 0.31);
    // A wreck's parts stay on its tile.
    float force = mix(2.3, 0.55, state.y);
    // Undersides are not built, so a part spins freely but only tips.
    float spin = (chance - 0.5) * 4.0 * thrown, tip = (fract(chance * 7.0) - 0.5) * 1.1 * thrown;
    vec3 own = (point - part.xyz) * (1.0 - gone);
    own.xy = turn(own.xy, tip);
    own.xz = turn(own.xz, spin);
    facing.xy = turn(facing.xy, tip);
    facing.xz = turn(facing.xz, spin);
    vec3 middle = part.xyz * (1.0 + opened * vec3(0.8, 0.5, 0.8));
    middle.xz += (part.xz * 0.5 + turn(vec2(2.6, 0.0), chance * 19.0)) * force * thrown;
    middle.y += (1.0 + part.y * 0.3 + chance * 2.5 * force) * 4.0 * thrown * (1.0 - thrown) - part.w * thrown * thrown;
    middle.y *= 1.0 - gone;
    point = middle + own;
  }

  void pose(inout vec3 point, inout vec3 facing, float time, float afloat) {
    float wreck = state.y, apart = posture.w;
    moveLimbs(point, facing, time, afloat);
    if (apart != 0.0) comeApart(point, facing, apart);

    float aim = motion.w * (turning.y - turning.x + wreck * 0.6);
    point.xz = turn(point.xz, aim);
    facing.xz = turn(facing.xz, aim);
    point.y *= 1.0 - 0.3 * wreck;
    // A wreck that is in one piece sags to one side.
    point.y += (point.x + point.z) * -0.2 * wreck * (1.0 - clamp(apart, 0.0, 1.0));
    point.xz = turn(point.xz, turning.x);
    facing.xz = turn(facing.xz, turning.x);

    // A lean tips the body and leaves the feet where they are. A flyer has none, and tips whole.
    point *= 1.0 + posture.z * vec3(-0.45, 1.0, -0.45);
    float dip = dot(point.xz, posture.xy) * max(afloat, min(point.y * 0.2, 1.0));
    point.xz += posture.xy * point.y;
    point.y -= dip;
  }
`;
