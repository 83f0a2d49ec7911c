interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Two
      friends stand on opposite sides of a soundproof window. With no device and nothing
      written down, they gossip for an hour and miss nothing. How?\nChoices: 0 = Both
      of them are fluent in sign language.; 1 = They hold up notes to the glass.;
      2 = They shout as loudly as they can.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The question states that the friends are on opposite
        sides of a soundproof window. Soundproof windows are designed to block out
        sound, so shouting would not be effective. The other options (holding up notes,
        fluent sign language) are not mentioned in the question, so they cannot be
        assumed."}}],"created":1798214397,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":67,"prompt_tokens":890,"total_tokens":957,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-uy8IYKcQENtHqtMov16p5Gn4Oz9yUbOW","timings":{"cache_n":805,"prompt_n":85,"prompt_ms":5333.763,"prompt_per_token_ms":62.75015294117647,"prompt_per_second":15.936216138587335,"predicted_n":67,"predicted_ms":11941.18,"predicted_per_token_ms":180.9269696969697,"predicted_per_second":5.527091962435873}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d5dae6c111154b1f3dac959cb1ab98df4b4ef228dc3627032400d9885b268e3b
  repeat: 0
version: 1
