interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Three
      people go into a room that was empty, and the only door stays shut all night.
      Nobody else gets in by any opening. In the morning four people come out. How?\nChoices:
      0 = One of them gave birth during the night.; 1 = A fourth person had been hiding
      in there all along.; 2 = Somebody climbed in through the window.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. A fourth person had been hiding in there all along. \n\nExplanation:
        The puzzle states that the room was empty, and nobody else got in by any opening.
        However, in the morning, four people came out. This implies that one of the
        three people who entered the room must have given birth, but that would mean
        there were four people in the room, which contradicts the initial statement.
        The only logical explanation is that a fourth person had been hiding in the
        room all along, which would explain the four people coming out in the morning."}}],"created":1798209317,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":116,"prompt_tokens":177,"total_tokens":293,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-lgHJMdWyQkrnGNDWGpAsh4Fw3CnbBxJk","timings":{"cache_n":84,"prompt_n":93,"prompt_ms":4859.533,"prompt_per_token_ms":52.25304301075269,"prompt_per_second":19.137641415337647,"predicted_n":116,"predicted_ms":15527.576,"predicted_per_token_ms":135.0224,"predicted_per_second":7.406178530377182}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d530d47d6d732042251b3d766adde6fc8df48d6677ecd91347147a2582b6a306
  repeat: 0
version: 1
