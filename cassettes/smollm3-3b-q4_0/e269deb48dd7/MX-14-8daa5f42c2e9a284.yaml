interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: At
      work, wide awake, Celia dies of old age on Monday, gets married on Wednesday
      and leaves school on Friday. On Saturday she has a quiet day at home. How?\nChoices:
      0 = She acts in a film that is shot out of order.; 1 = Doctors revived her just
      in time for the wedding.; 2 = She dreams it all while she is asleep at her desk.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        question describes a sequence of events that happen on different days of the
        week. Celia dies on Monday, gets married on Wednesday, and leaves school on
        Friday. The key here is to recognize that the events are described in the
        order they occur, not necessarily in the order of the days of the week.\n\nThe
        question asks, \"How?\" which implies that there is a logical explanation
        for the sequence of events described. The options provided are:\n\n0 = She
        acts in a film that is shot out of order.\n1 = Doctors revived her just in
        time for the wedding.\n2 = She dreams it all while she is asleep at her desk.\n3
        = None of above.\n\nGiven the sequence of events, the most plausible explanation
        is that the events are part of a dream. The fact that she dies on Monday,
        gets married on Wednesday, and leaves school on Friday suggests that these
        events are not real but rather a dream. The dream could be a sequence of events
        that occur in a non-linear fashion, which aligns with option 2.\n\nTherefore,
        the answer is 2."}}],"created":1798276451,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":218,"prompt_tokens":220,"total_tokens":438,"prompt_tokens_details":{"cached_tokens":60}},"id":"chatcmpl-iquxM733rSKNWBqU9D1V09LUAw9tKHMf","timings":{"cache_n":60,"prompt_n":160,"prompt_ms":4776.223,"prompt_per_token_ms":29.85139375,"prompt_per_second":33.49927337982335,"predicted_n":218,"predicted_ms":72004.482,"predicted_per_token_ms":331.8178894009217,"predicted_per_second":3.013701285983836}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8daa5f42c2e9a2842627c8a0f6529a7988a0f9247be3b9fd10da6159956eaa93
  repeat: 0
version: 1
