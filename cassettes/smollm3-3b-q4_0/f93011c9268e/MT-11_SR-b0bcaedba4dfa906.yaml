interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ilse
      needs six minutes to turn one plank into three pieces. If every cut is alike
      and goes through one piece of wood, how much time does she need to turn another
      such plank into six?\nChoices: 0 = Nine minutes.; 1 = Twelve minutes.; 2 = Eighteen
      minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: Ilse turns one plank into three pieces in six
        minutes. To turn another plank into six pieces, she needs to make three cuts
        (since each cut increases the number of pieces by one). Since each cut takes
        the same amount of time, three cuts will take three times the time of one
        cut. Since one plank takes six minutes for three pieces, one cut takes two
        minutes. Therefore, three cuts will take 3 * 2 = 6 minutes. So, she needs
        six minutes to turn another plank into six pieces."}}],"created":1798216176,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":115,"prompt_tokens":867,"total_tokens":982,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-I4YlEZbISbPQ5vdEadm7aqOECJvHo1A7","timings":{"cache_n":788,"prompt_n":79,"prompt_ms":8737.28,"prompt_per_token_ms":110.59848101265824,"prompt_per_second":9.041715499560503,"predicted_n":115,"predicted_ms":24981.345,"predicted_per_token_ms":219.1346052631579,"predicted_per_second":4.563405212969918}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b0bcaedba4dfa906eaed8d39f19a7025332ad1c3c3a03c408a93888c389b93ed
  repeat: 0
version: 1
