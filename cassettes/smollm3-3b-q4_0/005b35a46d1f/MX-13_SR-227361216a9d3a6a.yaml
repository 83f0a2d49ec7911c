interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Hanne
      hangs six identical wet towels at the same moment, with plenty of room between
      them. In this weather a single one dries in two hours. How long must she wait
      for the lot?\nChoices: 0 = Six hours.; 1 = Twelve hours.; 2 = Twenty minutes.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because if each towel takes two hours to dry, six towels would take
        longer than two hours. Choice 1 fails, because drying six towels would not
        take twelve hours; it would take less time than six times two hours, which
        is twelve hours, but realistically, it would take less due to parallel drying.
        Choice 2 fails, because twenty minutes is too short for any towel to dry,
        let alone six towels. Choice 3 fits, because none of the above choices are
        correct, as the correct answer is not six hours, twelve hours, or twenty minutes.
        The answer is 3"}}],"created":1798276411,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":125,"prompt_tokens":785,"total_tokens":910,"prompt_tokens_details":{"cached_tokens":707}},"id":"chatcmpl-rYipa6tBQ7Y1PtNIUbc8030uewKIPSBX","timings":{"cache_n":707,"prompt_n":78,"prompt_ms":2781.366,"prompt_per_token_ms":35.65853846153846,"prompt_per_second":28.04377417427264,"predicted_n":125,"predicted_ms":51211.975,"predicted_per_token_ms":412.99979838709675,"predicted_per_second":2.42130868805587}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 227361216a9d3a6a569f2238991930bf8b715df9d958f86e737ded26f5adc77c
  repeat: 0
version: 1
