interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Working
      at a steady pace, one cut at a time, Ilse takes six minutes to saw a plank into
      three pieces. How long does she take to saw a plank like it into six pieces
      with the same kind of cut?\nChoices: 0 = Eighteen minutes.; 1 = Twelve minutes.;
      2 = Nine minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the time does not grow with the number of pieces. Choice
        1 fails, because the time does not decrease with the number of pieces. Choice
        2 fails, because the time does not decrease with the number of pieces. The
        time taken is proportional to the number of cuts. Ilse takes 6 minutes for
        2 cuts (3 pieces). For 5 cuts (6 pieces), she takes 5 * 6 minutes = 30 minutes.
        No choice says that. The answer is 3"}}],"created":1798210464,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":108,"prompt_tokens":1352,"total_tokens":1460,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-zrIAdtffhJmMndRQHVLWlgSVBDp6VTDu","timings":{"cache_n":1267,"prompt_n":85,"prompt_ms":5581.894,"prompt_per_token_ms":65.6693411764706,"prompt_per_second":15.227806189082056,"predicted_n":108,"predicted_ms":18715.858,"predicted_per_token_ms":174.91456074766356,"predicted_per_second":5.717076930162646}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 357c957068bcadd98d21c4fd2da2dc361f3f368351d142ff86ba024c87790f2a
  repeat: 0
version: 1
